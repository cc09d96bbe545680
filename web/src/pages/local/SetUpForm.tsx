// The cards that come before a game on this device: the choices for a new one, and the saved one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Minutes } from "../../api/types";
import { Board } from "../../board/Board";
import { SIDES } from "../../board/geometry";
import { wordOutcome } from "../../game/commentary";
import { frameAt, historyOf } from "../../game/frames";
import type { SetUp } from "../../game/local-set-up";
import { OPPONENTS, type SavedGame } from "../../game/saved-game";
import { t } from "../../i18n/catalogue";
import { START } from "../../rules/rules";
import { recallForEntry, rememberForEntry } from "../../shell/history-state";
import { PlayerName } from "../../widgets/PlayerName";
import { Choice } from "../lobby/Choice";

const CLOCKS: readonly (Minutes | 0)[] = [0, 10, 15, 30, 60];

/** The one of `values` that was chosen before Back or a reload, or else the first. */
function chosenBefore<Value>(values: readonly Value[]): Value {
  const chosen = [recallForEntry("local-set-up")].flat();
  return (values.find((value) => chosen.includes(value)) ?? values[0]) as Value;
}

export function SetUpForm({ onStart }: { onStart(setUp: SetUp): void }): VNode {
  const [opponent, setOpponent] = useState(chosenBefore(OPPONENTS));
  const [side, setSide] = useState(chosenBefore(SIDES));
  const [minutes, setMinutes] = useState(chosenBefore(CLOCKS));
  useEffect(
    () => rememberForEntry("local-set-up", [opponent, side, minutes]),
    [opponent, side, minutes],
  );
  const { local, lobby } = t();

  return (
    <section class="card">
      <Choice
        legend={lobby.zen.level}
        kind="local-opponents"
        values={OPPONENTS}
        value={opponent}
        onChange={setOpponent}
      >
        {(value) => <Opponent opponent={value} />}
      </Choice>
      {opponent !== "person" && (
        <Choice legend={lobby.zen.side} kind="sides" values={SIDES} value={side} onChange={setSide}>
          {(value) => (
            <>
              <i class={`token ${value}`} />
              {t().sides[value]}
            </>
          )}
        </Choice>
      )}
      <Choice
        legend={lobby.minutes}
        kind="local-clocks"
        values={CLOCKS}
        value={minutes}
        onChange={setMinutes}
      >
        {(value) => <b>{value ? t().number(value) : local.noClock}</b>}
      </Choice>
      <button
        type="button"
        class="button primary"
        onClick={() =>
          onStart({ opponent, side, start: START, moves: [], minutes: minutes || null })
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
  return <PlayerName name={t().lobby.zen.levels[opponent].name} computer />;
}
