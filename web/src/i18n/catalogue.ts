// The text of the site, in the reader's language.

import { signal } from "@preact/signals";
import type { Failure } from "../api/client";
import { en } from "./en";

/** English gives the shape, and the compiler holds every other language to it. */
export type Catalogue = typeof en;

const catalogue = signal<Catalogue>(en);

/** Whatever reads its text through here is drawn again when the catalogue changes. */
export function t(): Catalogue {
  return catalogue.value;
}

export function wordFailure(failure: Failure): string {
  const worded: Partial<Record<Failure, string>> = t().failures;
  return worded[failure] ?? t().otherFailure;
}
