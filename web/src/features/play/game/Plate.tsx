// A player beside the board: who they are, what they have taken, and their clocks.

import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { HURRY_MS, type Reading, timeLeft } from "../../../domain/game/clock";
import { positionAt } from "../../../domain/game/frames";
import type { GameView } from "../../../domain/game/view";
import type { Pieces, Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { inspect, opponentOf } from "../../../platform/rules/rules";
import { Portrait } from "../../../ui/faces/Portrait";
import { Icon } from "../../../ui/widgets/Icon";
import { PlayerName, RatingChange } from "../../../ui/widgets/PlayerName";
import { useTicks } from "../../../ui/widgets/ticks";
import { portrayed } from "./portrayed";

interface PlateProps {
  view: GameView;
  side: Side;
  place: "near" | "far";
  children: ComponentChildren;
}

export function Plate({ view, side, place, children }: PlateProps): VNode {
  const player = view.source.players.value[side];
  const reading = view.source.reading.value;
  // A move that has not reached the server leaves its player's clock running. But an opponent's
  // may have been made unseen, and then neither clock is known.
  const isKnown = !view.source.outOfTouch.value || view.open.value || view.source.unconfirmed.value;
  const running = !view.over.value && isKnown && (reading?.running ?? view.turn.value) === side;
  const name = <PlayerName {...player} />;

  return (
    <section
      class={`plate ${place} ${running ? "running" : isKnown ? "" : "unknown"}`}
      aria-label={t().sides[side]}
    >
      <Portrait {...portrayed(view, side)} />
      <div class="who">
        {/* A stray touch must not carry a player away from a live game. */}
        {player.profile && !view.playing.value ? <a href={player.profile}>{name}</a> : name}
        <p>
          {typeof player.rating === "number" && (
            <span class="rating">
              {t().number(player.rating)} <RatingChange change={player.rating_change} />
              {player.voided && <span class="badge">{t().result.voided}</span>}
            </span>
          )}
          <Captures view={view} enemy={opponentOf(side)} />
          <Fragment key={side}>{children}</Fragment>
        </p>
      </div>
      {reading && (
        <Clocks reading={isKnown ? reading : { ...reading, running: null }} side={side} />
      )}
    </section>
  );
}

function Captures({ view, enemy }: { view: GameView; enemy: Side }): VNode {
  const count = (pieces: Pieces): number =>
    Object.values(pieces).filter((piece) => piece === enemy).length;
  const atStart = useMemo(() => inspect(positionAt(view.source.history.peek(), 0)).pieces, []);
  const taken = count(atStart) - count(view.frame.value.pieces);
  return (
    <span class="captures" role="img" aria-label={t().game.taken({ count: taken })}>
      <i class={`token ${enemy}`} />
      {t().game.times({ count: taken })}
    </span>
  );
}

function Clocks({ reading, side }: { reading: Reading; side: Side }): VNode {
  const running = reading.running === side;
  useTicks(running);

  const { gameMs, moveMs } = timeLeft(reading, side, performance.now());
  const urgency = (ms: number): string => (running && ms < HURRY_MS ? "hurry" : "");
  return (
    <>
      {moveMs !== null && (
        <span
          class={`move-clock ${urgency(moveMs)}`}
          role="timer"
          translate={false}
          aria-label={t().game.moveClock}
          title={t().game.moveClock}
        >
          <Icon name="hourglass" />
          {t().duration(moveMs)}
        </span>
      )}
      <span
        class={`game-clock ${urgency(gameMs)}`}
        role="timer"
        translate={false}
        aria-label={t().game.gameClock}
      >
        {t().duration(gameMs)}
      </span>
    </>
  );
}
