// Long chains, and playing one that wins as far as its animation.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";

export const MOST_GIF_BYTES = 500_000;

export const CHAIN_OF_FIVE = {
  position: "3/3/1T1T1/T2T1/5/2T2/S1S1S/SSS/SSS s 0",
  move: "c3xc5xe7xc7xa7xa5",
};

/** It takes five and leaves three, so the game goes on. */
export const CHAIN_IN_MID_GAME = {
  position: "TTT/3/1T1T1/T3T/5/T4/S2SS/SSS/SSS s 0",
  path: ["a3", "a5", "a7", "c7", "e7", "e5"],
};

export const LONGEST_CHAIN = {
  position: "3/3/1T1T1/TTTTT/1T1T1/TT1T1/1TS2/T1T/1T1 s 0",
  move: "c3xa1xe1xc3xa3xa5xc3xe5xc5xa5xa7xc5xc7xe5xe7xc7xa7",
};

/** Wins by the chain, and opens the sheet that shares the game. */
export async function playChain(player, { position, move }) {
  await player.page.goto(addresses.newLocal({ opponent: "zen-chick", side: "soldiers", position }));
  await player.play(move);
  await player.press(player.button("Share"));
  await expect(player.button("Save")).toBeEnabled();
}

export async function saveAnimation(player) {
  await expect(player.page.getByRole("img", { name: /^An animation/ })).toBeVisible();
  const saving = player.page.waitForEvent("download");
  await player.press(player.button("Save"));
  return readFile(await (await saving).path());
}
