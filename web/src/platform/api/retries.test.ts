import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerOf, api, secondsToWait } from "./client";
import { connection, noteReached } from "./connection";
import { retry } from "./retry";
import { listen } from "./socket";

let page: EventTarget;

beforeEach(() => {
  vi.useFakeTimers();
  // The middle of every spread.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  page = new EventTarget();
  vi.stubGlobal("window", Object.assign(page, { setTimeout }));
  noteReached(true);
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
  const waits = await waitsOf(() => refuse(429, "rate-limited", { "Retry-After": "24" }));
  expect(waits).toEqual([27_000, 27_000]);
  expect(secondsToWait("rate-limited")).toBe(18);
});

test.each([
  ["the server's", "busy"],
  ["a proxy's", undefined],
])("so is %s 503", async (_, code) => {
  const waits = await waitsOf(() => refuse(503, code, { "Retry-After": "24" }));
  expect(waits).toEqual([27_000, 27_000]);
});

test("a request goes past the cache, where Chrome would queue it behind a lost one", async () => {
  const fetch = vi.fn(async () => Response.json({}));
  vi.stubGlobal("fetch", fetch);
  await api.GET("/me", { baseUrl: "http://localhost" });
  expect(fetch.mock.calls.map(([, options]) => options.cache)).toEqual(["no-store"]);
});

test("retries are spread, so that a crowd does not return at once", async () => {
  Math.random.mockRestore();
  const waits = (await waitsOf(() => Promise.reject(new TypeError()))).slice(2);
  expect(new Set(waits).size).toBeGreaterThan(waits.length / 2);
  expect(Math.max(...waits)).toBeLessThan(2000);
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

/** Follows a feed for one minute. `behave` is given each new socket. */
async function follow(behave, poll) {
  const [sockets, polls] = [[], []];
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", { origin: "http://site.test" });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        sockets.push(Date.now());
        queueMicrotask(() => behave(this));
      }
      close() {}
    },
  );
  const start = Date.now();
  const stop = listen({
    route: "/me/socket",
    onPush() {},
    async poll() {
      polls.push(Date.now() - start);
      poll();
    },
    pollEveryMs: 1600,
  });
  await vi.advanceTimersByTimeAsync(60_000);
  stop();
  return { waits: gaps(sockets), polls };
}

const close = (socket) => socket.onclose();
const speak = (socket) => socket.onmessage?.({ data: '{"type":"heartbeat"}' });
const answered = () => noteReached(true);

test("a socket that a healthy server keeps refusing backs off, while polls go on", async () => {
  const { waits, polls } = await follow(close, answered);
  expect(waits).toEqual([500, 500, 1200, 2400, 4800, 9600, 19_200]);
  expect([polls[0], ...new Set(gaps(polls))]).toEqual([0, 1700]);
});

test("a socket that the network fails keeps trying quickly", async () => {
  const { waits } = await follow(close, () => noteReached(false));
  expect(new Set(waits)).toEqual(new Set([500]));
});

test("a socket that the browser holds back is not waited for", async () => {
  const { polls } = await follow(() => {}, answered);
  expect([polls[0], ...new Set(gaps(polls))]).toEqual([2000, 1700]);
});

test("nothing is polled while the socket speaks", async () => {
  const { polls } = await follow((socket) => {
    speak(socket);
    setInterval(speak, 10_000, socket);
  }, answered);
  expect(polls).toEqual([]);
});

test("one missed heartbeat is reported", async () => {
  const states = [];
  await follow(speak, () => states.push(connection.value));
  expect(states).toEqual(Array(4).fill("unreachable"));
});
