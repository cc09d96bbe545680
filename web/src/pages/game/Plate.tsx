// A player beside the board: who they are, what they have taken, and their clocks.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../board/geometry";
import { type Reading, timeLeft } from "../../game/clock";
import { HURRY_MS } from "../../game/sounds";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { Icon } from "../../widgets/Icon";
import { PlayerName, RatingChange } from "../../widgets/PlayerName";

const PIECES_A_SIDE = 16;
const TICK_MS = 200;

interface PlateProps {
  table: Table;
  side: Side;
  place: "near" | "far";
}

export function Plate({ table, side, place }: PlateProps): VNode {
  const player = table.live.game.value[side];
  const reading = table.live.reading.value;
  const enemy = opponentOf(side);
  const standing = Object.values(table.frame.value.pieces).filter((piece) => piece === enemy);
  const taken = PIECES_A_SIDE - standing.length;
  const name = <PlayerName name={player.name} computer={player.computer} />;
  // A stray touch must not carry a player away from a live game.
  const linked = table.live.over.value && !player.computer;

  return (
    <section
      class={`plate ${place} ${reading.running === side ? "running" : ""}`}
      aria-label={t().sides[side]}
    >
      <i class={`token ${side}`} />
      <div class="who">
        {linked ? <a href={addresses.player(player.name)}>{name}</a> : name}
        <p>
          {typeof player.rating === "number" && (
            <span class="rating">
              {t().number(player.rating)} <RatingChange change={player.rating_change} />
            </span>
          )}
          <span class="haul" role="img" aria-label={t().game.taken(taken)}>
            <i class={`token ${enemy}`} />
            {t().game.times(taken)}
          </span>
        </p>
      </div>
      <Clocks reading={reading} side={side} />
    </section>
  );
}

function Clocks({ reading, side }: { reading: Reading; side: Side }): VNode {
  const [, setTick] = useState(0);
  const running = reading.running === side;
  // A tick only asks for a new drawing. The time is worked out afresh, so missed ticks cost nothing.
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const { gameMs, moveMs } = timeLeft(reading, side, performance.now());
  const urgency = (ms: number): string => (running && ms < HURRY_MS ? "hurry" : "");
  return (
    <>
      {moveMs !== null && (
        <span
          class={`move-clock ${urgency(moveMs)}`}
          role="timer"
          aria-label={t().game.moveClock}
          title={t().game.moveClock}
        >
          <Icon name="hourglass" />
          {t().duration(moveMs)}
        </span>
      )}
      <span class={`game-clock ${urgency(gameMs)}`} role="timer" aria-label={t().game.gameClock}>
        {t().duration(gameMs)}
      </span>
    </>
  );
}
