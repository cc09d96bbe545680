import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** How often a fresh page asks the browser to keep its storage, when it stores `keys`. */
async function asksOf(userAgent, keys) {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { userAgent, storage: { persist } });
  vi.resetModules();
  const { remember } = await import("./storage");
  for (const key of keys) remember(key, "{}");
  return persist.mock.calls.length;
}

test("the browser is asked to keep its storage, once there is progress to lose", async () => {
  expect(await asksOf("Safari/605", ["muted", "minutes"])).toBe(0);
  expect(await asksOf("Safari/605", ["lessons", "local-game"])).toBe(1);
});

test("Firefox is not asked, as it would put a question over the board", async () => {
  expect(await asksOf("Firefox/91.0", ["lessons"])).toBe(0);
});
