// What the build tells the service worker, and what the worker and the pages agree on.

/** The files of one build. Every address holds a hash of its content. */
export interface Release {
  /** The HTML of every page. Its address differs from release to release, so it names this one. */
  page: string;
  /** Fetched ahead, so that they are there without a network. */
  needed: string[];
  /** Kept only once used: endgame tables, and each language's text and font. */
  optional: string[];
}

/** Every tab that must not be interrupted holds this lock, shared with the others. */
export const BUSY_LOCK = "guti.busy";

/** To the active worker: files that a page fetched before there was a worker to see it. */
export type Used = { used: string };

/** To the waiting worker: take over, unless a tab is busy. */
export const TAKE_OVER = "take-over";

/** To the waiting worker, from a page that is too old for the server: take over in any case. */
export const TAKE_OVER_NOW = "take-over-now";
