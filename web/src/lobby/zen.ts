// Starting a game against Zen: on the server if it answers, and otherwise on the device.

import { becomeGuest, serverAway } from "../account/session";
import { answerOf, api, Refusal } from "../api/client";
import type { Minutes, Zen } from "../api/types";
import type { Side } from "../board/geometry";
import { hasSavedGame } from "../game/saved-game";
import { addresses } from "../shell/addresses";
import { go, path } from "../shell/router";

/** A network that is slower than this would make a poor game anyway. */
const PATIENCE_MS = 6000;

interface SetUp {
  opponent: Zen;
  side: Side;
  minutes?: Minutes;
}

const FIRST_GAME: SetUp = { opponent: "zen-calm", side: "soldiers" };

export function playZen(setUp: SetUp): Promise<void> {
  const { opponent, side } = setUp;
  return goToGame(() => start(setUp), addresses.newLocal({ opponent, side }));
}

/** Goes back to the game in progress, or else starts one against Zen Calm. */
export function playNow(): Promise<void> {
  return goToGame(
    async () => (await becomeGuest()).playing[0] ?? start(FIRST_GAME),
    hasSavedGame()
      ? addresses.local
      : addresses.newLocal({ opponent: "zen-calm", side: "soldiers" }),
  );
}

async function start(body: SetUp): Promise<string> {
  await becomeGuest();
  return (await answerOf(api.POST("/games", { body }))).id;
}

async function goToGame(findOnServer: () => Promise<string>, onDevice: string): Promise<void> {
  if (serverAway.value) return go(onDevice);
  const from = path.value;
  const address = await new Promise<string>((resolve, reject) => {
    setTimeout(resolve, PATIENCE_MS, onDevice);
    findOnServer().then(
      (id) => resolve(addresses.game(id)),
      (error: unknown) =>
        error instanceof Refusal && error.status < 500 ? reject(error) : resolve(onDevice),
    );
  });
  // Someone who tired of waiting, and went elsewhere, stays there.
  if (path.value === from) go(address);
}
