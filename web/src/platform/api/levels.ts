// Zen's levels.

import type { Zen } from "./types";

/** The names in records and addresses, which are in English whatever the page's language. */
export const RECORD_NAMES: Record<Zen, string> = {
  "zen-chick": "Zen Chick",
  "zen-duck": "Zen Duck",
  "zen-rabbit": "Zen Rabbit",
  "zen-calm": "Zen Calm",
  "zen-deer": "Zen Deer",
  "zen-otter": "Zen Otter",
  "zen-fox": "Zen Fox",
  "zen-heron": "Zen Heron",
  "zen-elephant": "Zen Elephant",
  "zen-tiger": "Zen Tiger",
  "zen-master": "Zen Master",
};

/** Weakest first. */
export const LEVELS = Object.keys(RECORD_NAMES) as readonly Zen[];

/** The level with this code, if today's release knows one. */
export function levelOf(code: string | null | undefined): Zen | undefined {
  return LEVELS.find((level) => level === code);
}
