// Comes before the ways into an account, where that would take or leave behind something of somebody's.

import { sharingText } from "virtual:text/sharing";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { finishedGames } from "../../../domain/game/finished";
import { hasSavedGame, KINDS } from "../../../domain/game/saved-game";
import { holdsAnything } from "../../../domain/player/belongings";
import { memberName } from "../../../domain/player/member-name";
import { lessonsDone, puzzlesDone } from "../../../domain/player/progress/checklist";
import { ladder } from "../../../domain/player/progress/ladder";
import { isAtForm } from "../../../domain/player/return";
import { me } from "../../../domain/player/session";
import { studies } from "../../../domain/studies/editing";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { path } from "../../../platform/navigation/router";
import { hasAccount, player } from "../../../platform/storage/roster";
import { Handover } from "./Handover";
import "./players.css";

/** It holds from one of the forms to another, and no further, since the device may change hands. */
const claimed = signal(false);
path.subscribe(() => {
  if (!isAtForm()) claimed.value = false;
});

type Obstacle = "pupil" | "playing" | "engaged" | "unclaimed";

/** What must be settled before the form. Signing up takes a guest along, and signing in replaces them. */
export function obstacleTo(signingUp: boolean): Obstacle | null {
  const pupil = player.value.known?.pupil;
  if (pupil) return signingUp && pupil.class === null ? null : "pupil";
  if (hasAccount(player.value)) return null;
  if (!signingUp && runningGame.value) return "playing";
  if (!signingUp && (me.value?.tournaments?.length || me.value?.invitation)) return "engaged";
  return !claimed.value && (player.value.nickname || holdsAnything()) ? "unclaimed" : null;
}

export function Whose({ obstacle }: { obstacle: Obstacle }): VNode {
  const [leaving, setLeaving] = useState(false);
  const words = sharingText().whose;
  const other = (label: string): VNode => (
    <button type="button" class="button" onClick={() => setLeaving(true)}>
      {label}
    </button>
  );
  return (
    <div class="whose-progress">
      {obstacle === "unclaimed" ? (
        <>
          <h2>{words.title}</h2>
          <Belongings />
          <p class="muted">{words.text}</p>
          <button type="button" class="button" onClick={() => (claimed.value = true)}>
            {words.yes}
          </button>
          {other(words.no)}
        </>
      ) : obstacle === "pupil" ? (
        <>
          <p>{words.pupil({ name: memberName(player.value) ?? "" })}</p>
          {other(words.notPupil)}
        </>
      ) : (
        <>
          <p>{words[obstacle]}</p>
          <a class="button primary" href={addresses.signUp}>
            {t().site.signUp}
          </a>
          {obstacle === "engaged" && other(words.asAnother)}
        </>
      )}
      {leaving && <Handover next={{}} address={location.href} onClose={() => setLeaving(false)} />}
    </div>
  );
}

function Belongings(): VNode {
  const words = sharingText().whose;
  const finished = Math.max(
    finishedGames.current.value.games.length,
    ladder.current.value.games.length,
  );
  const counts = [
    [words.lessons, lessonsDone.current.value.done.length],
    [words.puzzles, puzzlesDone.current.value.done.length],
    [words.games, finished + KINDS.filter(hasSavedGame).length],
    [words.studies, studies.value.length],
  ] as const;
  const lines = counts.flatMap(([word, count]) => (count > 0 ? word({ count }) : []));
  return (
    <p>
      <b translate={false}>{memberName(player.value)}</b> {lines.join(" · ") || words.other}
    </p>
  );
}
