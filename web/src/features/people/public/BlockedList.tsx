// The players whom the visitor has blocked, each with a way to undo it.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../../platform/api/loading";
import type { Contact } from "../../../platform/api/types";
import { useAction } from "../../../ui/widgets/action";
import { Alert, Spinner } from "../../../ui/widgets/Notice";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { ContactList } from "../ContactList";
import { fetchOwn, setListed } from "../contacts";

export function BlockedList(): VNode {
  const { data, failure } = useLoad(() => peopleText.alongside(fetchOwn("blocked")));
  if (data) return <Blocked first={data} />;
  return failure ? <Alert failure={failure} /> : <Spinner />;
}

function Blocked({ first }: { first: Contact[] }): VNode {
  const words = peopleText().contact;
  const [contacts, setContacts] = useState(first);
  const action = useAction();

  async function unblock(name: string): Promise<void> {
    await setListed("blocked", name, false);
    setContacts((all) => all.filter((contact) => contact.name !== name));
  }

  if (contacts.length === 0) return <p class="muted">{words.noneBlocked}</p>;
  return (
    <div class="people-section">
      <ContactList
        contacts={contacts}
        actions={({ name, computer }) => (
          <button
            type="button"
            class="button small"
            aria-label={words.unblockName({ name: labelledName({ name, computer }) })}
            onClick={() => action.run(() => unblock(name))}
          >
            {words.unblock}
          </button>
        )}
      />
      <Alert failure={action.failure} />
    </div>
  );
}
