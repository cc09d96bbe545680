// Moves to step through, by buttons and keys. At the latest position it follows any that come.

import { type ReadonlySignal, useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Announcer, wordMove, wordPosition } from "../../domain/game/Announcer";
import { type History, positionAt } from "../../domain/game/frames";
import { Playback } from "../../domain/game/playback";
import type { Player } from "../../domain/game/source";
import { countOf, type Pieces, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { inspect, opponentOf } from "../../platform/rules/rules";
import { Board } from "../../ui/board/Board";
import { Icon } from "../../ui/widgets/Icon";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { Frame } from "./Frame";

type Named = Pick<Player, "name" | "level" | "guest" | "deleted"> & { computer?: boolean };

interface ViewerProps {
  address: string;
  history: ReadonlySignal<History>;
  players: Partial<Record<Side, Named>>;
  bottom?: Side;
  /** The turn that is shown first. */
  from?: number;
  /** What is said at the latest position, in place of whose turn it is. */
  news?: string | undefined;
}

const STEPS = [
  { name: "first", key: "Home", by: -Infinity },
  { name: "previous", key: "ArrowLeft", by: -1 },
  { name: "next", key: "ArrowRight", by: 1 },
  { name: "last", key: "End", by: Infinity },
] as const;

export function Viewer(props: ViewerProps): VNode {
  const { history, players, bottom = "soldiers", from = Infinity } = props;
  const playback = useModel(() => new Playback(history));
  const step = (by: number): void => playback.show(playback.turn.peek() + by);

  useLayoutEffect(() => {
    playback.show(from);
    playback.skip();
    function onKey(event: KeyboardEvent): void {
      const { key, altKey, ctrlKey, metaKey } = event;
      const asked = STEPS.find((one) => one.key === key);
      if (!asked || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      step(asked.by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const [turn, inPast] = [playback.turn.value, playback.inPast.value];
  const { pieces, trail, taken } = playback.frame.value;
  const position = positionAt(history.value, turn);
  const move = history.value.moves[turn - 1];
  const seat = (side: Side): VNode => <Seat side={side} player={players[side]} pieces={pieces} />;
  return (
    <Frame
      address={props.address}
      above={seat(opponentOf(bottom))}
      board={
        <>
          <p class="unseen">{wordPosition(position)}</p>
          <Board label={t().board.label} pieces={pieces} bottom={bottom} marks={{ trail, taken }} />
          <Announcer text={move ? wordMove(positionAt(history.value, turn - 1), move) : ""} />
        </>
      }
      below={
        <>
          {seat(bottom)}
          <p class="embed-status" role="status">
            {(!inPast && props.news) || t().game.toMove[inspect(position).turn]}
          </p>
        </>
      }
    >
      {playback.latest.value > 0 &&
        STEPS.map(({ name, by }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={t().game.moves[name]}
            aria-disabled={by < 0 ? turn === 0 : !inPast}
            onClick={() => step(by)}
          >
            <Icon name={name} />
          </button>
        ))}
    </Frame>
  );
}

/** A guest's number would tell a reader nothing, so a guest goes by their side. */
function Seat(props: { side: Side; player: Named | undefined; pieces: Pieces }): VNode {
  const { side, player, pieces } = props;
  const left = countOf(pieces, side);
  return (
    <p class="embed-seat">
      <i class={`token ${side}`} role="img" aria-label={t().sides[side]} />
      <PlayerName {...(player && !player.guest ? player : { name: t().sides[side] })} />
      <b class="muted">{t().number(left)}</b>
    </p>
  );
}
