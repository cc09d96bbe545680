// One person: what they see and touch on the page, and the API as a short cut for setting up.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { inspect, pathOf } from "../../src/platform/rules/rules";
import { positionAfter } from "../moves";

export const PASSWORD = "sixteen pieces";

export class Visitor {
  constructor(page, name, touches) {
    Object.assign(this, { page, name, touches });
    this.status = page.getByRole("status");
    this.result = page.getByRole("region", { name: "Game over" });
    this.moveList = page.locator(".moves li");
  }

  async post(route, data) {
    const reply = await this.page.request.post(`/api/v1${route}`, { data });
    await expect(reply).toBeOK();
    return reply.json();
  }

  async get(route) {
    return (await this.page.request.get(`/api/v1${route}`)).json();
  }

  signUp() {
    return this.post("/accounts", { name: this.name, password: PASSWORD });
  }

  game() {
    return this.get(`/games/${this.gameId}`);
  }

  /** Plays through the API, behind the page's back. */
  async send(move) {
    let reply = null;
    const tryIt = async () => {
      const data = { turn: (await this.game()).moves.length, move };
      reply = await this.page.request.post(`/api/v1/games/${this.gameId}/moves`, { data });
      return (await reply.json()).code ?? "";
    };
    // The other side's page shows its move before the server has it.
    await expect.poll(tryIt).not.toMatch(/^(not-your-turn|wrong-turn)$/);
    await expect(reply).toBeOK();
  }

  async openGame() {
    await this.page.goto(`/game/${this.gameId}`);
    await expect(this.point("c5")).toBeVisible();
  }

  async arriveAtGame() {
    await this.page.waitForURL(/\/game\//);
    this.gameId = this.page.url().split("/").at(-1);
    // A game that ends before the page has read it is shown as an old one, with no result's card.
    await expect(this.page.locator(".plate").first()).toBeVisible();
  }

  async arriveAtZen() {
    await this.page.waitForURL("/local");
    await expect(this.page.locator(".plate .badge")).toBeVisible();
  }

  /** The first player's game against Zen, as the device has it. */
  zenGame() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem("guti.zen-game")));
  }

  async resign() {
    await this.press(this.button("Resign"));
    await this.press(this.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  }

  /** Answers "Is this yours?". */
  claim() {
    return this.press(this.button("Yes, it is mine"));
  }

  point(point) {
    return this.page.locator(`[data-point=${point}]`);
  }

  /** The side whose home is at the bottom of the board. */
  async bottomSide() {
    // It is read at one go, since the page may replace its board at any moment.
    const side = await this.page.waitForFunction(() => {
      // A board that takes no moves has no points, and a beginner's has no coordinates.
      const marks = [...document.querySelectorAll(".board .coordinate, [data-point^=c]")];
      const [first, last] = ["1", "9"].map((rank) =>
        marks.find((mark) => (mark.dataset.point ?? mark.textContent).endsWith(rank)),
      );
      if (!first) return null;
      const isBelow = first.getBoundingClientRect().y > last.getBoundingClientRect().y;
      return isBelow ? "soldiers" : "t3rminators";
    });
    return side.jsonValue();
  }

  async centreOf(point) {
    const { x, y, width, height } = await this.point(point).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  plate(side) {
    return this.page.getByRole("region", { name: side });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("main").getByRole("link", { name, exact: true });
  }

  /** A level on the map, by its name. */
  stop(level) {
    return this.page.locator(".level-map").getByRole("button", { name: `${level} (computer)` });
  }

  /** Starts a game from the map, on another side than last time if one is given. */
  async playLevel(level, side) {
    await this.press(this.stop(level));
    if (side) {
      await this.press(this.page.getByText("Side and clock"));
      await this.press(this.page.getByRole("radio", { name: side }));
    }
    await this.press(this.button("Play the computer"));
  }

  /** Unfolds the lobby's options, and presses one: a clock by its minutes, or any by its label. */
  async chooseOption(option) {
    const options = this.page.locator(".lobby-options");
    if (!(await options.evaluate(({ open }) => open))) await this.press(options.locator("summary"));
    const label = typeof option === "number" ? new RegExp(`^${option}`) : option;
    await this.press(options.getByLabel(label));
  }

  /** The player's seek as the server has it, once it has these fields, or with null has gone. */
  async expectSeek(fields) {
    const leftOut = { any_clock: false, casual: false, ask_first: false, found: null };
    const seek = expect.poll(() =>
      this.get("/me").then((me) => me.seek && { ...leftOut, ...me.seek }),
    );
    await (fields ? seek.toMatchObject(fields) : seek.toBeNull());
  }

  /** Fills in fields by their labels, and presses the form's button. */
  async submit(button, fields) {
    for (const [label, value] of Object.entries(fields)) {
      await this.page.getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
    }
    await this.press(this.button(button));
  }

  /** Signs up on the form that is open, and returns the recovery code. */
  async join(name) {
    this.name = name;
    await this.submit("Create account", { Name: name, Password: PASSWORD });
    return this.keepCode();
  }

  async keepCode() {
    const kept = this.button("I have kept it");
    await expect(kept).toBeVisible();
    const code = await this.page.getByRole("textbox", { name: "Recovery code" }).inputValue();
    await this.press(kept);
    return code;
  }

  /** The text of the file that a link or a button saves. */
  async download(control) {
    const saving = this.page.waitForEvent("download");
    await this.press(control);
    return readFile(await (await saving).path(), "utf8");
  }

  press(locator) {
    return this.touches ? locator.tap() : locator.click();
  }

  /** Taps one spot twice, as a hurried thumb does, and returns the spot. */
  async doubleTap(control) {
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    const spot = { x: x + width / 2, y: y + height / 2 };
    // On a slow machine the second tap may be late, so the page's animations wait for it.
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const _ of [1, 2]) await this.page.touchscreen.tap(spot.x, spot.y);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    return spot;
  }

  /** The server carries out the next request to `address`, and its answer never comes. */
  loseAnswer(address) {
    const lose = (route) => route.fetch().then(() => route.abort());
    return this.page.route(address, lose, { times: 1 });
  }

  async touch(...points) {
    for (const point of points) await this.press(this.point(point));
    // The board draws a touch first, and the rest of the screen hears of it after that frame.
    await this.page.evaluate(
      () => new Promise((heard) => requestAnimationFrame(() => setTimeout(heard))),
    );
  }

  async play(move) {
    await expect(this.status).toContainText("Your turn");
    await this.touch(...pathOf(move));
  }

  /** The moves that the page has posted from now on, as `turn move`. */
  watchPosts() {
    const posts = [];
    this.page.on("request", (request) => {
      if (!request.url().endsWith("/moves")) return;
      const { turn, move } = request.postDataJSON();
      posts.push(`${turn} ${move}`);
    });
    return posts;
  }

  /** Stands between the page and its sockets. While `deaf` is set, none hears anything. */
  async tapSockets(address = /\/games\/.*\/socket/) {
    const heard = [];
    const dead = new Set();
    const farEnds = new Map();
    const line = {
      deaf: false,
      /** The socket that is in use stays open, and never speaks again. */
      async silence() {
        await expect.poll(() => heard.length).toBeGreaterThan(0);
        dead.add(heard.at(-1));
        return heard.at(-1);
      },
      /** The socket that is in use closes at both ends, and the line is deaf from then on. */
      async cut() {
        const socket = await line.silence();
        line.deaf = true;
        await Promise.all([socket.close(), farEnds.get(socket).close()]);
      },
    };
    await this.page.routeWebSocket(address, (socket) => {
      farEnds.set(socket, socket.connectToServer());
      farEnds.get(socket).onMessage((message) => {
        if (line.deaf || dead.has(socket)) return;
        socket.send(message);
        heard.push(socket);
      });
    });
    return line;
  }

  /** What a page is told when its phone wakes, or its tab comes to the front. */
  wake() {
    return this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  /** What a page is told when its owner goes to another app, or comes back. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Counts notes, vibrations and held wake locks, in place of a phone's hardware. */
  async fitSensors() {
    await this.page.addInitScript(() => {
      const felt = { notes: 0, vibrations: 0, locks: 0 };
      window.felt = felt;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        felt.notes++;
        start.call(this, at);
      };
      navigator.vibrate = () => ++felt.vibrations;
      navigator.wakeLock.request = async () => {
        felt.locks++;
        return { release: async () => felt.locks-- };
      };
    });
    return (sense) => this.page.evaluate((name) => window.felt[name], sense);
  }

  async expectLit(...points) {
    const lit = () =>
      this.page.locator("[data-lit]").evaluateAll((all) => all.map((one) => one.dataset.point));
    await expect.poll(async () => (await lit()).sort()).toEqual(points.sort());
  }

  async expectBoardAfter(moves) {
    const shown = () =>
      this.page
        .locator("[data-piece]")
        .evaluateAll((all) =>
          Object.fromEntries(all.map(({ dataset }) => [dataset.point, dataset.piece])),
        );
    const list = moves.split(" ").filter(Boolean);
    await expect.poll(shown).toEqual(inspect(positionAfter(list)).pieces);
  }

  async expectStored(moves) {
    await expect.poll(async () => (await this.game()).moves.join(" ")).toBe(moves);
  }
}
