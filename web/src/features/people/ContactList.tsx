// Rows of players. Each leads to the profile, and has what can be done with that player now.

import { peopleText } from "virtual:text/people";
import type { ComponentChildren, VNode } from "preact";
import { me } from "../../domain/player/session";
import type { Contact } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Face } from "../../ui/faces/Face";
import { Icon } from "../../ui/widgets/Icon";
import { labelledName, PlayerName } from "../../ui/widgets/PlayerName";
import { ChallengeButton } from "./ChallengeButton";
import { hasPlayed } from "./terms";
import "./public/people.css";

interface ContactListProps {
  contacts: readonly Contact[];
  /** Draws a row's buttons, in place of Watch and Challenge. */
  actions?(contact: Contact): ComponentChildren;
}

export function ContactList({ contacts, actions = usualActions }: ContactListProps): VNode {
  return (
    <ul class="card rows contacts">
      {contacts.map((contact) => (
        <li key={contact.name}>
          <a class="who" href={addresses.player(contact.name)}>
            <ContactFacts contact={contact} />
          </a>
          {actions(contact)}
        </li>
      ))}
    </ul>
  );
}

function usualActions(contact: Contact): VNode | null {
  const { name, computer, game, blocked } = contact;
  if (blocked || name === me.value?.name) return null;
  const watch = peopleText().contact.watchName({ name: labelledName({ name, computer }) });
  return (
    <>
      {game && (
        <a class="icon-button" href={addresses.game(game)} aria-label={watch} title={watch}>
          <Icon name="eye" />
        </a>
      )}
      <ChallengeButton contact={contact} />
    </>
  );
}

/** What goes inside a `.who`. */
export function ContactFacts({ contact }: { contact: Contact }): VNode {
  const { contact: words, tally } = peopleText();
  return (
    <>
      <Face face={contact.face} />
      <div>
        <PlayerName {...contact} />
        <small>
          {contact.rating !== null && !contact.computer && `${t().number(contact.rating)} `}
          <Presence contact={contact} />
        </small>
        {hasPlayed(contact) && <small>{words.score({ tally: tally(contact.score) })}</small>}
      </div>
    </>
  );
}

/** Nobody is said to be offline, since they may only be hiding. */
export function Presence({ contact }: { contact: Contact }): VNode | null {
  const words = peopleText().contact;
  if (contact.blocked) return <b>{words.blocked}</b>;
  if (!contact.online) return null;
  return <span class="online-mark">{contact.game ? words.playing : words.online}</span>;
}
