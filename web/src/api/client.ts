// Requests to the server, and the ways they fail.

import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Game, Problem } from "./types";

export const API_ROOT = "/api/v1";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 600;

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
  ) {
    super(code);
  }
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
  throw error?.code ? new Refusal(error.code, response.status) : new Error(response.statusText);
}

export function fetchGame(id: string): Promise<Game> {
  return answerOf(api.GET("/games/{id}", { params: { path: { id } } }));
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.code : "unreachable";
}

/** Repeats a request that is safe to repeat, until the server serves it or refuses it for good. */
export async function insist<Data>(send: () => Promise<Data>, stop?: AbortSignal): Promise<Data> {
  for (;;) {
    stop?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
