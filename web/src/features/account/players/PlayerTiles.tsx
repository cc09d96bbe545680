// Who is playing? A tile for each of the device's players, and one to add another.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { storedChoice } from "../../../domain/player/face/choice";
import { chosenFace } from "../../../domain/player/face/chosen";
import { memberName } from "../../../domain/player/member-name";
import { t } from "../../../platform/language/catalogue";
import { hasAccount, listed, type Member } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { AddPlayer } from "./AddPlayer";
import { EditPlayer } from "./EditPlayer";
import { Handover } from "./Handover";
import "./players.css";

export { AddPlayer };

export function PlayerTiles(): VNode {
  const [chosen, setChosen] = useState<Member | "new">();
  const close = (): void => setChosen(undefined);
  const words = sharingText();
  return (
    <section class="players" aria-label={words.title}>
      <h2>{words.title}</h2>
      <ul>
        {listed.value.map((member) => (
          <li key={member.key}>
            <Tile member={member} onClick={() => setChosen(member)} />
          </li>
        ))}
        <li>
          <button
            type="button"
            aria-haspopup="dialog"
            aria-label={t().site.addPlayer}
            title={t().site.addPlayer}
            onClick={() => setChosen("new")}
          >
            <Icon name="add" />
          </button>
        </li>
      </ul>
      {chosen === "new" ? (
        <AddPlayer onClose={close} />
      ) : chosen?.key === OWNER ? (
        <EditPlayer onClose={close} />
      ) : (
        chosen && <Handover next={chosen} onClose={close} />
      )}
    </section>
  );
}

function Tile({ member, onClick }: { member: Member; onClick(): void }): VNode {
  const words = sharingText();
  const isOwn = member.key === OWNER;
  const face = isOwn ? chosenFace.value : storedChoice(member.key).face;
  return (
    <button
      type="button"
      aria-current={isOwn || undefined}
      disabled={isOwn && hasAccount(member)}
      onClick={onClick}
    >
      <Face face={face} />
      <bdi translate={false}>{memberName(member) ?? words.unnamed}</bdi>
      {member.away && <small>{words.needsPassword}</small>}
    </button>
  );
}
