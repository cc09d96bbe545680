// The cards that come before a game on this device: the choices for a new one, and the saved one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deviceMinutes } from "../../../domain/activity/choices";
import { DeviceClock } from "../../../domain/activity/DeviceClock";
import { wordOutcome } from "../../../domain/game/commentary";
import { frameAt, historyOf } from "../../../domain/game/frames";
import type { SetUp } from "../../../domain/game/local-set-up";
import type { SavedGame } from "../../../domain/game/saved-game";
import { nextGame } from "../../../domain/zen/next-game";
import { LEVELS } from "../../../platform/api/levels";
import { SIDES } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { recallForEntry, rememberForEntry } from "../../../platform/navigation/history-state";
import { START } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { Choice } from "../../../ui/widgets/Choice";
import { LevelName } from "../../../ui/widgets/PlayerName";
import { SideChoice } from "../../../ui/widgets/SideChoice";
import { LevelChoice } from "../../zen/public/LevelChoice";

const KINDS = ["person", "zen"] as const;

/** The one of `values` that was chosen before Back or a reload, or else the first. */
function chosenBefore<Value>(values: readonly Value[]): Value {
  const chosen = [recallForEntry("local-set-up")].flat();
  return (values.find((value) => chosen.includes(value)) ?? values[0]) as Value;
}

export function SetUpForm({ onStart }: { onStart(setUp: SetUp): void }): VNode {
  const [kind, setKind] = useState(chosenBefore(KINDS));
  const [chosen, setChosen] = useState(chosenBefore([null, ...LEVELS]));
  const level = chosen ?? nextGame().opponent;
  const [side, setSide] = useState(chosenBefore(SIDES));
  useEffect(
    () => rememberForEntry("local-set-up", [kind, chosen ?? "", side]),
    [kind, chosen, side],
  );
  const { local, lobby } = t();
  const opponent = kind === "zen" ? level : kind;

  return (
    <section class="card">
      <Choice
        legend={t().site.play}
        kind="local-opponents"
        values={KINDS}
        value={kind}
        onChange={setKind}
      >
        {(value) => <b>{value === "zen" ? lobby.zen.title : local.twoPlayers}</b>}
      </Choice>
      {kind === "zen" && (
        <>
          <LevelChoice value={level} onChange={setChosen} />
          <SideChoice value={side} onChange={setSide} />
        </>
      )}
      <DeviceClock name="set-up" />
      <button
        type="button"
        class="button primary"
        onClick={() =>
          onStart({ opponent, side, start: START, moves: [], minutes: deviceMinutes.value || null })
        }
      >
        {local.start}
      </button>
      <p class="muted">{local.text}</p>
    </section>
  );
}

export function SavedCard({ game, onOpen }: { game: SavedGame; onOpen(): void }): VNode {
  const words = t().local;
  const { outcome, moves } = game;
  const { pieces } = frameAt(historyOf(moves, game.start), { turn: moves.length, jumps: 0 });
  return (
    <section class="card saved">
      <Board
        label={t().board.label}
        pieces={pieces}
        bottom={game.opponent === "person" ? "soldiers" : game.side}
      />
      <div>
        <h2>{outcome ? words.last : t().lobby.unfinished}</h2>
        <p class="muted">
          {outcome ? wordOutcome(outcome).winner : <Opponent opponent={game.opponent} />}
        </p>
        <button type="button" class={`button small ${outcome ? "" : "primary"}`} onClick={onOpen}>
          {outcome ? words.open : t().lobby.resume}
        </button>
      </div>
    </section>
  );
}

function Opponent({ opponent }: Pick<SetUp, "opponent">): VNode {
  if (opponent === "person") return <b>{t().local.twoPlayers}</b>;
  return <LevelName level={opponent} />;
}
