import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerOf, retry, secondsToWait } from "./client";

let page: EventTarget;

beforeEach(() => {
  vi.useFakeTimers();
  // The middle of every spread.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  vi.stubGlobal("navigator", { onLine: true });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const refuse = (status, code, headers = {}) =>
  answerOf(
    Promise.resolve({ error: code && { code }, response: new Response(null, { status, headers }) }),
  );

const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);

/** The waits between the tries of a request that always fails, over one minute. */
async function waitsOf(fail) {
  const times = [];
  void retry(() => {
    times.push(Date.now());
    return fail();
  });
  await vi.advanceTimersByTimeAsync(60_000);
  return gaps(times);
}

test("a 429 is tried again, but no sooner than the server asked", async () => {
  const waits = await waitsOf(() => refuse(429, "rate-limited", { "Retry-After": "25" }));
  expect(waits).toEqual([25_000, 25_000]);
  expect(secondsToWait("rate-limited")).toBe(15);
});

test("a proxy's bare 429 is tried ever more slowly", async () => {
  expect(await waitsOf(() => refuse(429))).toEqual([600, 1200, 2400, 4800, 9600, 19_200]);
});

test("any other refusal is final", async () => {
  await expect(retry(() => refuse(409, "wrong-turn"))).rejects.toThrow("wrong-turn");
});

test("with no network, a request rests until it returns", async () => {
  navigator.onLine = false;
  const send = vi.fn().mockRejectedValueOnce(new TypeError()).mockResolvedValue("served");
  const answer = retry(send);
  await vi.advanceTimersByTimeAsync(5000);
  expect(send).toHaveBeenCalledOnce();
  page.dispatchEvent(new Event("online"));
  expect(await answer).toBe("served");
});

/** The waits between sockets that close at once, over one minute. */
async function socketWaits(health) {
  const times = [];
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", { origin: "http://site.test" });
  vi.stubGlobal("fetch", health);
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        times.push(Date.now());
        queueMicrotask(() => this.onclose());
      }
      close() {}
    },
  );
  const stop = (await import("./socket")).listen("/me/socket", () => {});
  await vi.advanceTimersByTimeAsync(60_000);
  stop();
  return gaps(times);
}

test("a socket that a healthy server keeps refusing backs off", async () => {
  const waits = await socketWaits(async () => ({ ok: true }));
  expect(waits).toEqual([500, 500, 500, 1200, 2400, 4800, 9600, 19_200]);
});

test("a socket that the network fails keeps trying quickly", async () => {
  const waits = await socketWaits(() => Promise.reject(new TypeError()));
  expect(new Set(waits)).toEqual(new Set([500]));
});
