// Who is playing? A tile for each of the device's players, and one to add another.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { storedChoice } from "../../../domain/player/face/choice";
import { chosenFace } from "../../../domain/player/face/chosen";
import { memberName } from "../../../domain/player/member-name";
import { hasUnsent } from "../../../domain/player/unsent";
import { t } from "../../../platform/language/catalogue";
import { hasAccount, isPupil, listed, type Member } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { Sheet } from "../../../ui/widgets/Sheet";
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
        chosen && <Switch key={chosen.key} next={chosen} onClose={close} />
      )}
    </section>
  );
}

/** Classmates' tiles lie side by side, and a slip of the thumb would do one's work for another. */
function Switch({ next, onClose }: { next: Member; onClose(): void }): VNode {
  const [isSure, setSure] = useState(!isPupil(next));
  if (isSure) return <Handover next={next} onClose={onClose} />;
  const [words, name] = [sharingText().areYou, memberName(next) ?? ""];
  return (
    <Sheet title={words.title({ name })} onClose={onClose}>
      <div class="are-you">
        <Face face={storedChoice(next.key).face} />
        <bdi translate={false}>{next.known?.pupil?.class}</bdi>
      </div>
      <button type="button" class="button primary" onClick={() => setSure(true)}>
        {words.yes}
      </button>
      <button type="button" class="button" onClick={onClose}>
        {words.no}
      </button>
    </Sheet>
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
      {!isOwn && isPupil(member) && hasUnsent(member) && <small>{words.hasUnsent}</small>}
    </button>
  );
}
