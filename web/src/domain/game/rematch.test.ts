import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { Rematch } from "./rematch";

function offered(by) {
  const game = signal({
    id: "a",
    rematch: { offered_by: by, expires_ms: 120_000, game: null, declined: [] },
  });
  const rematch = new Rematch(game, signal("soldiers"), () => undefined);
  return { rematch, vanish: () => (game.value = { id: "a", rematch: null }) };
}

beforeEach(() => vi.useFakeTimers());

test.each(["soldiers", "t3rminators"])("an offer by the %s expires with no news", (by) => {
  const { rematch, vanish } = offered(by);
  vi.advanceTimersByTime(120_000);
  expect(rematch.state.value).toBe("expired");
  vanish();
  expect(rematch.state.value).toBe("expired");
});

test("an offer that is lost with the connection is not taken for a refusal", () => {
  const { rematch, vanish } = offered("soldiers");
  rematch.noteReconnection();
  vanish();
  expect(rematch.state.value).toBe("expired");
});

test("a page that is loaded after a decline knows of it, for the declined side alone", () => {
  const game = signal({ id: "a", rematch: { declined: ["soldiers"] } });
  const [asker, other] = ["soldiers", "t3rminators"].map(
    (side) => new Rematch(game, signal(side), () => undefined),
  );
  expect([asker.state.value, asker.isShut.value]).toEqual(["declined", true]);
  expect([other.state.value, other.isShut.value]).toEqual(["none", false]);
});
