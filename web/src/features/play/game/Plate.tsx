// A player beside the board: who they are, what they have taken, and their clocks.

import { type ComponentChildren, Fragment, type VNode } from "preact";
import { HURRY_MS, type Reading, timeLeft } from "../../../domain/game/clock";
import type { GameView } from "../../../domain/game/view";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { opponentOf } from "../../../platform/rules/rules";
import { Expression } from "../../../ui/faces/Expression";
import { Portrait } from "../../../ui/faces/Portrait";
import { Icon } from "../../../ui/widgets/Icon";
import { PlayerName, RatingChange } from "../../../ui/widgets/PlayerName";
import { useTicks } from "../../../ui/widgets/ticks";
import type { Character } from "./character";
import { portrayed } from "./portrayed";

interface PlateProps {
  view: GameView;
  side: Side;
  place: "near" | "far";
  character: Character | undefined;
  children: ComponentChildren;
}

export function Plate({ view, side, place, character, children }: PlateProps): VNode {
  const player = view.source.players.value[side];
  const reading = view.source.reading.value;
  // A move that has not reached the server leaves its player's clock running. But an opponent's
  // may have been made unseen, and then neither clock is known.
  const isKnown = !view.source.outOfTouch.value || view.open.value || view.source.unconfirmed.value;
  const running = !view.over.value && isKnown && (reading?.running ?? view.turn.value) === side;
  const name = <PlayerName {...player} />;
  const zen = character?.side === side ? character : undefined;

  return (
    <section
      class={`plate ${place} ${running ? "running" : isKnown ? "" : "unknown"}`}
      aria-label={t().sides[side]}
    >
      {zen ? <ZenPortrait {...zen} /> : <Portrait {...portrayed(view, side)} />}
      <div class="plate-text">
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
          {zen && <ZenLine {...zen} />}
        </p>
      </div>
      {reading && (
        <Clocks reading={isKnown ? reading : { ...reading, running: null }} side={side} />
      )}
    </section>
  );
}

function ZenPortrait({ level, side, mood }: Character): VNode {
  return (
    <div class="character" data-mood={mood.value}>
      <Portrait {...{ level, side }}>
        <Expression level={level} mood={mood.value} />
      </Portrait>
    </div>
  );
}

function ZenLine({ line }: Character): VNode | null {
  return line.value ? (
    <span key={line.value} class="bubble">
      {line.value}
    </span>
  ) : null;
}

function Captures({ view, enemy }: { view: GameView; enemy: Side }): VNode {
  const taken = view.lost.value[enemy];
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
