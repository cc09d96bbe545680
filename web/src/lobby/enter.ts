// Going to a game that has just begun. Replies and sockets both bring the news, in any order.

import type { Me } from "../api/types";
import { playSound } from "../device/sounds";
import { addresses } from "../shell/addresses";
import { go, parameterOf } from "../shell/router";

const entered = new Set<string>();

/** Acts on the first news of a game only, so late news never pulls a player back to it. */
export function enterGame(id: string): void {
  if (entered.has(id)) return;
  entered.add(id);
  // A used invitation leads to its game, so going back to one would only bounce.
  go(addresses.game(id), parameterOf(addresses.invitation) ? "replaceState" : "pushState");
  summon();
}

/** Calls a player who may be looking elsewhere. */
export function summon(): void {
  playSound("paired");
  navigator.vibrate?.([180, 90, 180]);
}

/** The games that began between two readings of one player. */
export function newGames(earlier: Me | null | undefined, now: Me | null | undefined): string[] {
  if (!earlier || earlier.name !== now?.name) return [];
  return now.playing.filter((id) => !earlier.playing.includes(id));
}
