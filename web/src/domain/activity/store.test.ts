import { expect, test, vi } from "vitest";
import { noteReached } from "../../platform/api/connection";
import { IDLE } from "./state";
import { openStore, runningGame } from "./store";

test("a game no longer counts as running after four minutes without the server, until it answers", () => {
  vi.useFakeTimers();
  openStore({ ...IDLE, me: { playing: ["a1"] } }, () => {});
  const after = (ms, isReached) => {
    noteReached(isReached);
    vi.advanceTimersByTime(ms);
    return runningGame.value;
  };
  expect(after(239_000, false)).toBe("a1");
  expect(after(600_000, true)).toBe("a1");
  expect(after(239_000, false)).toBe("a1");
  expect(after(1000, false)).toBeUndefined();
  expect(after(0, true)).toBe("a1");
});
