// What a pupil does with a card and a shared phone.

import { expect } from "@playwright/test";
import { pathOf } from "../../src/platform/rules/rules";
import "../load-rules";
import { aboutToWin, ROUT } from "../won-games";

export function expectHomeOf({ page }, name) {
  return expect(page.locator(".welcome h1")).toHaveText(name);
}

/** Opens what the card's QR code holds. */
export async function scan(phone, { name, code }, origin = "") {
  await phone.page.goto(`${origin}/card#${code}`, { waitUntil: "commit" });
  await expectHomeOf(phone, name);
}

/** Gives the player a game that one move wins. Their page must not be that of a game. */
export function nearlyBeat({ page }, level) {
  return page.evaluate((game) => {
    const { current } = JSON.parse(localStorage.getItem("guti.players") ?? "{}");
    localStorage.setItem(`guti.${current ? `${current}.` : ""}zen-game`, game);
  }, aboutToWin(level));
}

export const WINNING_POINTS = pathOf(ROUT.at(-1));
