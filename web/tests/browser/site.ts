// The fixtures: the real binary on a new database for each test, and people who visit it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import "../load-rules";
import { Server } from "./server";
import { Visitor } from "./visitor";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 720 } };

/** Firefox reports a socket that could not connect as if the page had thrown it. */
const SOCKET_NOTICE = /^Firefox can’t establish a connection to the server at ws:/;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "guti-"));
    const server = new Server(`sqlite://${folder}/test.db`);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.stop("SIGKILL");
      rmSync(folder, { recursive: true });
      await test.info().attach("server log", { body: server.log });
    }
  },

  baseURL: ({ server }, use) => use(server.address),

  /** `visit(name)` is someone with a browser of their own, signed up if a name is given. */
  visit: async ({ browser, baseURL, contextOptions }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (name, device = DESKTOP) => {
      const context = await browser.newContext({ ...contextOptions, baseURL, ...device });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error()));
      const visitor = new Visitor(await context.newPage(), name, device.hasTouch);
      if (name) await visitor.signUp();
      return visitor;
    });
    for (const context of contexts) await context.close();
    const thrown = errors.filter(({ message }) => !SOCKET_NOTICE.test(message));
    expect(thrown, "errors thrown in a page").toEqual([]);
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
