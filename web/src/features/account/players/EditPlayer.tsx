// Renames a player who has no account, or takes them off the device.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { deleteAccount } from "../../../domain/player/account";
import { removePlayer } from "../../../domain/player/leaving";
import { changeMember, player } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";
import { useAction } from "../../../ui/widgets/action";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Field, Form, type Values } from "../../../ui/widgets/Form";
import { Sheet } from "../../../ui/widgets/Sheet";

export function EditPlayer({ onClose }: { onClose(): void }): VNode {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const words = sharingText().edit;

  async function rename({ nickname }: Values): Promise<void> {
    changeMember(OWNER, { nickname: nickname || undefined });
    onClose();
  }

  function remove(): void {
    setAsking(false);
    // A guest could never be signed in again, so nothing of theirs is left on the server either.
    void action.run(async () => (player.peek().known ? deleteAccount() : removePlayer()));
  }

  return (
    <Sheet title={words.title} onClose={onClose}>
      <Form action={action} submit={words.submit} onSubmit={rename}>
        <Field
          name="nickname"
          label={sharingText().add.ownNickname}
          given={player.value.nickname}
        />
      </Form>
      {!runningGame.value && (
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          {words.remove}
        </button>
      )}
      {asking && <Confirm words={words.confirm} onYes={remove} onNo={() => setAsking(false)} />}
    </Sheet>
  );
}
