// Starting a game against Zen. It is played on the device, so it needs no guest and no signal.

import type { Zen } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { recall } from "../../platform/storage/storage";
import { deviceMinutes } from "../activity/choices";
import { runningGame } from "../activity/store";
import { hasSavedGame } from "../game/saved-game";

export interface ZenSetUp {
  opponent: Zen;
  side: Side;
}

const FIRST_GAME: ZenSetUp = { opponent: "zen-chick", side: "soldiers" };

/** Starts a game with the clock that the player last chose. A seek goes on beside it. */
export function playZen(setUp: ZenSetUp): void {
  go(addresses.newLocal({ ...setUp, minutes: deviceMinutes.value }));
}

/** Goes back to the game in progress, or else starts one against the suggested level. */
export async function playNow(): Promise<void> {
  if (runningGame.value) return go(addresses.game(runningGame.value));
  if (hasSavedGame("zen")) return go(addresses.localGame("zen"));
  // A stranger has no record, and need not wait for the code that reads one.
  playZen(recall("ladder") ? (await import("./next-game")).nextGame() : FIRST_GAME);
}
