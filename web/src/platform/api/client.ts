// Requests to the server, and the ways they fail.

import { signal } from "@preact/signals";
import createClient from "openapi-fetch";
import { noteReached } from "./connection";
import { noteEdition } from "./edition";
import { named, PLAYER_HEADER } from "./naming";
import type { paths } from "./schema";
import { deadline } from "./timing";
import type { Game, Problem, Profile } from "./types";

export const API_ROOT = "/api/v1";

const TIMEOUT_MS = 10_000;

/**
 * A problem document's code, `unreachable` when no answer of the server's own came, or `move-lost`
 * when a game went on or ended without the player's move.
 */
export type Failure = Problem["code"] | "unreachable" | "move-lost";

type Routes = {
  [Path in keyof paths as Path extends `${typeof API_ROOT}${infer Route}`
    ? Route
    : never]: paths[Path];
};

export const api = createClient<Routes>({ baseUrl: API_ROOT, fetch: send });

api.use({
  onRequest({ request: { headers } }): void {
    if (!headers.has(PLAYER_HEADER)) headers.set(PLAYER_HEADER, named());
  },
});

/** The address of a socket or a download, where no header can be set. */
export function apiAddress(route: string): string {
  return `${API_ROOT}${route}?player=${encodeURIComponent(named())}`;
}

/** Grows with each request that is refused because the cookie now signs in somebody else. */
export const mixUps = signal(0);

/** Counts answers, so that an old request which times out does not overrule a newer one. */
let answers = 0;

async function send(request: Request): Promise<Response> {
  const before = answers;
  try {
    // Through its cache, Chrome holds a request back until any other to that address is answered.
    const response = await fetch(request, { signal: deadline(TIMEOUT_MS), cache: "no-store" });
    // A proxy answers for a server that is down, but not with a problem document.
    const isOurs = response.status < 500 || /json/.test(response.headers.get("Content-Type") ?? "");
    if (isOurs) answers++;
    noteReached(isOurs);
    noteEdition(response);
    return response;
  } catch (error) {
    if (answers === before) noteReached(false);
    throw error;
  }
}

/** Sends a DELETE that outlives the page. If it is lost, the server notices the silence. */
export function deleteOnLeaving(route: string): void {
  fetch(apiAddress(route), { method: "DELETE", keepalive: true }).catch(() => undefined);
}

export class Refusal extends Error {
  constructor(
    readonly code: Exclude<Failure, "move-lost">,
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
  const { status, headers, statusText } = response;
  // A proxy in front of the server sends no problem document.
  const code = error?.code ?? (status === 429 ? "rate-limited" : undefined);
  const waitMs = 1000 * (Number(headers.get("Retry-After")) || 0);
  if (!code && status === 503 && waitMs > 0) throw new Refusal("unreachable", status, waitMs);
  if (!code) throw new Error(statusText);
  if (code === "other-player") mixUps.value++;
  if (status === 429) limits.set(code, performance.now() + waitMs);
  throw new Refusal(code, status, waitMs);
}

export function fetchGame(id: string): Promise<Game> {
  return answerOf(api.GET("/games/{id}", { params: { path: { id } } }));
}

export function fetchProfile(name: string): Promise<Profile> {
  return answerOf(api.GET("/players/{name}", { params: { path: { name } } }));
}

/** A game, timed from the asking, so that a slow answer never shows more time than is left. */
export async function pollGame(id: string): Promise<{ game: Game; at: number }> {
  const at = performance.now();
  return { game: await fetchGame(id), at };
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.code : "unreachable";
}

/** Whether the server said no, as opposed to "later" or nothing at all. */
export function isFinal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status < 500 && error.status !== 429;
}
