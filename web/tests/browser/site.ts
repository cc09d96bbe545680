// The fixtures: the real binary on a new database for each test, and people who visit it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import "../load-rules";
import { Visitor } from "./visitor";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 720 } };

const target = resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/\S+$/);
    if (address) return address[0];
  }
  throw new Error("the server ended without printing its address");
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  baseURL: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "guti-"));
    const flags = ["--listen", "127.0.0.1:0", "--database", `sqlite://${folder}/test.db`];
    const server = spawn(join(target, "debug/sholo-guti"), ["serve", ...flags, "--no-rate-limits"]);
    const ended = once(server, "close");
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    try {
      await use(await addressOf(server));
    } finally {
      server.kill("SIGKILL");
      server.stdout.resume();
      await ended;
      rmSync(folder, { recursive: true });
      await test.info().attach("server log", { body: log });
    }
  },

  /** `visit(name)` is someone with a browser of their own, signed up if a name is given. */
  visit: async ({ browser, baseURL, contextOptions }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (name, device = DESKTOP) => {
      const context = await browser.newContext({ ...contextOptions, ...device, baseURL });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error()));
      const visitor = new Visitor(await context.newPage(), name, device.hasTouch);
      if (name) await visitor.signUp();
      return visitor;
    });
    for (const context of contexts) await context.close();
    expect(errors, "errors thrown in a page").toEqual([]);
  },

  /** `pair(moves)` is a game between two people, with those moves played and no page open yet. */
  pair: async ({ visit }, use) => {
    await use(async (moves = "", device = DESKTOP, names = ["mita", "rafi"]) => {
      const people = [await visit(names[0], device), await visit(names[1], device)];
      await people[0].post("/seeks", {});
      const { game } = await people[1].post("/seeks", {});
      if (game.soldiers.name !== people[0].name) people.reverse();
      for (const person of people) person.gameId = game.id;
      for (const [turn, move] of moves.split(" ").filter(Boolean).entries()) {
        await people[turn % 2].send(move);
      }
      return { soldiers: people[0], t3rminators: people[1] };
    });
  },
});
