// What must hold after every step of the random walk.

import { expect } from "@playwright/test";
import { inspect } from "../../src/platform/rules/rules";

/** The browser's own words for a request or a socket that failed, which the walk causes. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

/** Returns the list to which a page's errors are added. */
export function watchConsole(page) {
  const errors = [];
  page.on("console", (message) => {
    if (message.type() === "error" && !NETWORK_NOISE.test(message.text()))
      errors.push(message.text());
  });
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}

/** Runs in the page. A dialog that the player opened may cover things, and an unbidden one may not. */
export function faultsOfLayout() {
  const faults = [];
  const name = (element) => element.dataset.point ?? element.className;
  const boxOf = (element) => element.getBoundingClientRect();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => boxOf(one).height > 0);
  const unbidden = all(".toast, .summons, [role=alertdialog]");
  const precious = all(".game.live :is([data-point], [role=timer], .player-name)");
  for (const one of precious) {
    const { left, right, top, bottom } = boxOf(one);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (x < 0 || y < 0 || x > innerWidth || y > innerHeight)
      faults.push(`${name(one)} is off screen`);
    for (const over of unbidden.filter((other) => !other.contains(one))) {
      const box = boxOf(over);
      const covers = x > box.left && x < box.right && y > box.top && y < box.bottom;
      if (covers) faults.push(`"${over.textContent}" covers ${name(one)}`);
    }
  }
  for (const text of all(".toast p")) {
    if (text.scrollHeight > text.clientHeight + 4) faults.push(`"${text.textContent}" is cut off`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return faults;
}

/** Runs in the page. */
function unlabelled(bot) {
  const shown = [...document.querySelectorAll("#app :is(p, h1, h2, li, .plate)")];
  return shown
    .filter((one) => one.checkVisibility() && !one.closest(".unseen"))
    .filter(({ textContent: text, className }) =>
      className.includes("plate") ? /Zen /.test(text) || text.includes(bot) : text.includes(bot),
    )
    .map((one) => (one.closest("li, .card, .toast, .plate") ?? one).textContent)
    .filter((text) => !/computer/i.test(text));
}

/** A page that is being left cannot be asked, and the next step checks the one that comes. */
const ask = (page, question, argument) => page.evaluate(question, argument).catch(() => []);

export async function checkScreen({ page }, bot) {
  // An animation may pass over the board, so a fault is one that stays.
  const patience = { timeout: 1500 };
  await expect.poll(() => ask(page, faultsOfLayout), patience).toEqual([]);
  await expect.poll(() => ask(page, unlabelled, bot), patience).toEqual([]);
}

/** A page that says whose turn it is has the server's board. One that is cut off must not say. */
export async function checkAgreement(phone, server) {
  async function disagreement() {
    const id = /\/game\/(\w+)/.exec(phone.page.url())?.[1];
    const [status = ""] = await phone.page.locator(".toolbar .status").allTextContents();
    if (!id || !/^\s*Opponent’s turn/.test(status)) return null;
    const game = await server.get(`/games/${id}`);
    const { pieces } = inspect(game.position);
    const shown = await phone.pieces();
    const same = (point) => shown[point] === pieces[point];
    return !game.outcome && Object.keys({ ...shown, ...pieces }).every(same) ? null : game;
  }
  await expect.poll(() => disagreement().catch(() => null)).toBeNull();
}

/** No list that a stranger can read has a pupil in it. */
export async function checkPrivacy(stranger, pupils) {
  const searches = pupils.map(({ name }) => `/players?q=${encodeURIComponent(name)}`);
  for (const route of ["/games", "/recent-games", "/me/opponents", ...searches]) {
    const answer = JSON.stringify(await stranger.get(route));
    for (const { name } of pupils) expect(answer, route).not.toContain(name);
  }
}

/** The levels at which these feats have a star. */
function starredIn({ done }) {
  return [...new Set(done.filter((feat) => feat.includes("/")).map((star) => star.split("/")[0]))];
}

/** Knows whose hand made each mark of progress. Each person beats only a level of their own. */
export class Marks {
  owners = new Map();
  saved = new Map();
  feats = new Map();

  async note(phone) {
    for (const { id } of (await phone.parts("ladder")).flatMap(({ games }) => games)) {
      if (!this.owners.has(id)) this.owners.set(id, phone.holder.name);
    }
    for (const feats of await phone.parts("feats")) {
      expect(starredIn(feats).length, "how many people's stars a player has").toBeLessThan(2);
    }
  }

  async check(person) {
    const { parts } = await person.api.get("/me/progress");
    const ids = parts.ladder?.games.map(({ id }) => id) ?? [];
    const others = ids
      .map((id) => this.owners.get(id) ?? person.name)
      .filter((name) => name !== person.name);
    expect(others, `whose games are in ${person.name}'s progress`).toEqual([]);
    // A ladder keeps only the latest 20 of such losses.
    if (ids.length < 20) expect(ids).toEqual(expect.arrayContaining(this.saved.get(person) ?? []));
    this.saved.set(person, ids);

    const { done } = parts.feats ?? { done: [] };
    const notOwn = starredIn({ done }).filter((level) => level !== person.level);
    expect(notOwn, `whose stars are in ${person.name}'s progress`).toEqual([]);
    expect(done).toEqual(expect.arrayContaining(this.feats.get(person) ?? []));
    this.feats.set(person, done);
  }
}
