// Which level suits a player, from their record alone.

import { LEVELS } from "../../platform/api/levels";
import type { Zen } from "../../platform/api/types";
import { type Ladder, LOSING_RUN } from "../player/progress/ladder";

/** A level's place on the ladder, from 0. One that today's release does not know has −1. */
const rungOf = (level: string): number => LEVELS.indexOf(level as Zen);

/**
 * A newcomer starts at the bottom. A win at or above their level leads to the one above that, and
 * a run of losses one down. Losing to a higher level says nothing about their own.
 */
export function suggestedLevel({ games }: Ladder): Zen {
  let rung = 0;
  let losses = 0;
  for (const { level, result } of games) {
    const played = rungOf(level);
    if (played < 0 || (played > rung && result !== "win")) continue;
    losses = result === "loss" ? losses + 1 : 0;
    if (result === "win") rung = Math.min(Math.max(rung, played + 1), LEVELS.length - 1);
    if (losses === LOSING_RUN) [rung, losses] = [Math.max(rung - 1, 0), 0];
  }
  return LEVELS[rung] as Zen;
}

export interface Offer {
  level: Zen;
  is: "harder" | "easier";
}

/** The other level to offer at the end of a game, if the record has the game and calls for one. */
export function offerAfter(record: Ladder, id: string): Offer | null {
  const games = record.games.slice(0, record.games.findIndex((game) => game.id === id) + 1);
  const last = games.at(-1);
  const played = last ? rungOf(last.level) : -1;
  if (played < 0) return null;
  const offer = (rung: number, is: Offer["is"]): Offer | null =>
    LEVELS[rung] ? { level: LEVELS[rung], is } : null;
  if (last?.result === "win") return offer(played + 1, "harder");

  const losses = games
    .slice(-LOSING_RUN)
    .filter(({ level, result }) => result === "loss" && level === last?.level);
  if (losses.length < LOSING_RUN) return null;
  return offer(Math.min(played - 1, rungOf(suggestedLevel({ games }))), "easier");
}

/** The few levels to show before the whole ladder is asked for, weakest first. */
export function leadingLevels(...wanted: Zen[]): Zen[] {
  return LEVELS.filter((level) => ["zen-calm", "zen-master", ...wanted].includes(level));
}
