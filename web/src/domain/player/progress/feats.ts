// The stars and badges that a player has. It needs no rules, so any page can ask.

import { computed, type ReadonlySignal } from "@preact/signals";
import { LEVELS } from "../../../platform/api/levels";
import type { Zen } from "../../../platform/api/types";
import { featsDone } from "./checklist";
import { type Ladder, ladder } from "./ladder";

/** Easiest first. Devices and servers hold these names, so each keeps its meaning for good. */
export const BADGES = [
  "first-win",
  "chain-2",
  "chain-3",
  "chain-4",
  "chain-5",
  "hat-trick",
  "bait",
  "far-end",
  "round-trip",
  "hero",
  "other-side",
  "clean-sweep",
  "grand-finish",
  "head-start",
  "comeback",
  "quick",
  "long-game",
  "close-call",
  "fortress",
  "trap",
] as const;

export type Badge = (typeof BADGES)[number];

/** What earns each of a level's stars: a win, one with eight pieces left, and one with a chain of three. */
export const STARS = ["win", "eight-left", "chain"] as const;

export type Star = (typeof STARS)[number];

export type Feat = Badge | `${Zen}/${Star}`;

/** A win on the ladder counts too, as it may be from before there were stars. */
export function featsOf(done: readonly string[], { games }: Ladder): ReadonlySet<string> {
  const wins = games.filter(({ result }) => result === "win");
  return new Set([...done, ...wins.flatMap(({ level }) => ["first-win", `${level}/win`])]);
}

export const feats: ReadonlySignal<ReadonlySet<string>> = computed(() =>
  featsOf(featsDone.current.value.done, ladder.current.value),
);

export function badgesAmong(done: ReadonlySet<string>): Badge[] {
  return BADGES.filter((badge) => done.has(badge));
}

export const badgeCount: ReadonlySignal<number> = computed(() => badgesAmong(feats.value).length);

export function starsAt(level: Zen): Star[] {
  return STARS.filter((star) => feats.value.has(`${level}/${star}`));
}

export const starCount: ReadonlySignal<number> = computed(() => LEVELS.flatMap(starsAt).length);
