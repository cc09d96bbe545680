// Players and past games, made through the API for the pages that list them.

import { expect } from "@playwright/test";
import { test as base } from "./site";
import { Visitor } from "./visitor";

/** Adds `absent(name)`: an account that never opens a page, and so needs no browser. */
export const test = base.extend({
  absent: async ({ playwright, baseURL }, use) => {
    const clients = [];
    await use(async (name) => {
      const request = await playwright.request.newContext({ baseURL });
      clients.push(request);
      const player = new Visitor({ request, getByRole() {}, locator() {} }, name);
      await player.signUp();
      return player;
    });
    for (const client of clients) await client.dispose();
  },
});

/** Starts a game by invitation, and plays its first moves. */
export async function startGame(host, friend, moves = ["c4-c5", "c6xc4"]) {
  const { id } = await host.post("/invitations", { minutes: 15 });
  await host.post(`/invitations/${id}/ready`);
  host.gameId = friend.gameId = (await friend.post(`/invitations/${id}/ready`)).game;
  const { soldiers } = await host.game();
  const players = soldiers.name === host.name ? [host, friend] : [friend, host];
  for (const [turn, move] of moves.entries())
    await players[turn % 2].post(`/games/${host.gameId}/moves`, { turn, move });
}

export async function beat(winner, loser, moves) {
  await startGame(winner, loser, moves);
  await loser.post(`/games/${loser.gameId}/resign`);
}

export async function follow(player, name) {
  await expect(await player.page.request.put(`/api/v1/me/following/${name}`)).toBeOK();
}

/** Opens a page, and waits until others can see that. */
export async function comeOnline(player, onlooker) {
  await player.page.goto("/learn");
  const contact = () => onlooker.get(`/players/${player.name}/contact`);
  await expect.poll(async () => (await contact()).online).toBe(true);
}
