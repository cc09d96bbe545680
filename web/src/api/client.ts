// Requests to the server, and the ways they fail.

import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Game, Problem } from "./types";

export const API_ROOT = "/api/v1";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 600;
/** With no network at all, its return is announced, so retries can spare the battery. */
const OFFLINE_RETRY_MS = 10_000;
const LONGEST_BACK_OFF_MS = 30_000;

/** A problem document's code, or `unreachable` when no answer of the server's own came. */
export type Failure = Problem["code"] | "unreachable";

type Routes = {
  [Path in keyof paths as Path extends `${typeof API_ROOT}${infer Route}`
    ? Route
    : never]: paths[Path];
};

export const api = createClient<Routes>({
  baseUrl: API_ROOT,
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

export class Refusal extends Error {
  constructor(
    readonly code: Problem["code"],
    readonly status: number,
    /** What `Retry-After` asked for, or 0. */
    readonly waitMs = 0,
  ) {
    super(code);
  }
}

/** When each limit that the server has imposed will lift, by `performance.now()`. */
const limits = new Map<Failure, number>();

/** How long is left of the wait that came with this failure, or 0. */
export function secondsToWait(failure: Failure): number {
  return Math.max(0, Math.ceil(((limits.get(failure) ?? 0) - performance.now()) / 1000));
}

interface Reply<Data> {
  data?: Data;
  error?: Problem;
  response: Response;
}

/** The body of a successful reply. A problem document is thrown as a `Refusal`. */
export async function answerOf<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok) return data as Data;
  if (response.status === 429) {
    // A proxy in front of the server sends no problem document.
    const code = error?.code ?? "rate-limited";
    const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    limits.set(code, performance.now() + waitMs);
    throw new Refusal(code, response.status, waitMs);
  }
  throw error?.code ? new Refusal(error.code, response.status) : new Error(response.statusText);
}

export function fetchGame(id: string): Promise<Game> {
  return answerOf(api.GET("/games/{id}", { params: { path: { id } } }));
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.code : "unreachable";
}

/** Whether the server said no, as opposed to "later" or nothing at all. */
export function isFinal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status < 500 && error.status !== 429;
}

/** A wait that doubles with each refusal in a row, and is spread so that a crowd returns singly. */
export function backOffMs(refusals: number): number {
  return Math.min(RETRY_MS * 2 ** refusals, LONGEST_BACK_OFF_MS) * (0.75 + Math.random() / 2);
}

/** Repeats a request that is safe to repeat, until the server serves it or refuses it for good. */
export async function retry<Data>(send: () => Promise<Data>, stop?: AbortSignal): Promise<Data> {
  for (let refusals = 0; ; ) {
    stop?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      if (isFinal(error)) throw error;
      if (error instanceof Refusal && error.status === 429) {
        await pause(Math.max(error.waitMs, backOffMs(refusals++)), stop);
      } else {
        await pause(navigator.onLine === false ? OFFLINE_RETRY_MS : RETRY_MS, stop);
      }
    }
  }
}

/** Ends early when the network returns, or on `stop`. */
function pause(ms: number, stop?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    function end(): void {
      clearTimeout(timer);
      removeEventListener("online", end);
      stop?.removeEventListener("abort", end);
      resolve();
    }
    addEventListener("online", end);
    stop?.addEventListener("abort", end);
    if (stop?.aborted) end();
  });
}
