// Starting a game against Zen: on the server if it answers, and otherwise on the device.

import { Refusal } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { sleep } from "../../platform/api/timing";
import type { Me } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { go, path } from "../../platform/navigation/router";
import { recall } from "../../platform/storage/storage";
import type { ZenSetUp } from "../activity/state";
import { dispatch, runningGame, until } from "../activity/store";
import { hasSavedGame } from "../game/saved-game";
import { becomeGuest } from "../player/session";

/** A network that is slower than this would make a poor game anyway. */
const PATIENCE_MS = 6000;

const FIRST_GAME: ZenSetUp = { opponent: "zen-chick", side: "soldiers" };

/** Starts a game. A seek goes on beside it. */
export async function playZen(setUp: ZenSetUp): Promise<void> {
  if (await reachServer(addresses.newLocal(setUp))) await start(setUp);
}

/** Goes back to the game in progress, or else starts one against the suggested level. */
export async function playNow(): Promise<void> {
  if (runningGame.value) return go(addresses.game(runningGame.value));
  // A stranger has no record, and need not wait for the code that reads one.
  const setUp = recall("ladder") ? (await import("./next-game")).nextGame() : FIRST_GAME;
  const player = await reachServer(hasSavedGame() ? addresses.local : addresses.newLocal(setUp));
  if (player?.playing[0]) go(addresses.game(player.playing[0]));
  else if (player) await start(setUp);
}

/** Starts a game for a player who has just finished one on the server. */
export function playZenAgain(setUp: ZenSetUp): Promise<void> {
  return start(setUp);
}

function start(setUp: ZenSetUp): Promise<void> {
  dispatch({ type: "start-zen", setUp });
  return until(({ zenStart }) => !zenStart);
}

/** The player, as a guest if need be. If the server is away, goes to `onDevice` and gives null. */
async function reachServer(onDevice: string): Promise<Me | null> {
  const from = path.value;
  const player = serverAway.value
    ? null
    : await Promise.race([becomeGuest(), sleep(PATIENCE_MS)]).catch((error: unknown) => {
        if (error instanceof Refusal && error.status < 500) throw error;
      });
  // Someone who tired of waiting, and went elsewhere, stays there.
  if (path.value !== from) return null;
  if (!player) go(onDevice);
  return player ?? null;
}
