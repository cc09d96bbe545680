// Adds a player to the device, and hands it to them.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { holdsAnything } from "../../../domain/player/belongings";
import { MOST_PLAYERS } from "../../../domain/player/leaving";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import {
  changeMember,
  hasAccount,
  isPupil,
  listed,
  type Member,
  player,
} from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";
import { useAction } from "../../../ui/widgets/action";
import { Field, Form, type Values } from "../../../ui/widgets/Form";
import { Sheet } from "../../../ui/widgets/Sheet";
import { giveFace } from "./faces";
import { Handover } from "./Handover";

export function AddPlayer({ onClose }: { onClose(): void }): VNode {
  const [next, setNext] = useState<Partial<Member>>();
  const action = useAction();
  const words = sharingText().add;
  const own = player.value;
  // Whoever has used the device so far must be able to find themselves again.
  const [needsName] = useState(
    () => !own.nickname && !hasAccount(own) && (own.known || holdsAnything()),
  );

  async function add({ nickname, ownNickname }: Values): Promise<void> {
    if (ownNickname) changeMember(OWNER, { nickname: ownNickname });
    if (ownNickname) giveFace(OWNER);
    setNext({ nickname });
  }

  if (next) {
    return (
      <Handover
        next={next}
        address={next.nickname ? addresses.front : addresses.signIn}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={t().site.addPlayer} onClose={onClose}>
      {listed.value.filter((one) => !isPupil(one)).length >= MOST_PLAYERS ? (
        <p>{words.full({ count: MOST_PLAYERS })}</p>
      ) : (
        <>
          <Form action={action} submit={words.submit} onSubmit={add}>
            <p class="muted">{words.text}</p>
            {needsName && <Field name="ownNickname" label={words.ownNickname} />}
            <Field name="nickname" label={words.nickname} />
          </Form>
          <button type="button" class="button" onClick={() => setNext({})}>
            {words.hasAccount}
          </button>
        </>
      )}
      <a class="button" href={addresses.card} onClick={onClose}>
        {t().site.card}
      </a>
    </Sheet>
  );
}
