// What badges earn: further boards and faces.

import { badgesAmong } from "./progress/feats";

/** How many badges each takes. The first face comes with the first win, whatever came before. */
export const REWARDS = {
  "face-13": "first-win",
  kantha: 3,
  "face-14": 6,
  river: 8,
  "face-15": 12,
  "face-16": 16,
} as const;

export type Reward = keyof typeof REWARDS;

export function badgesForBoard(board: "t3" | "village" | "kantha" | "river"): number {
  return board === "t3" || board === "village" ? 0 : REWARDS[board];
}

export function rewardsFor(done: ReadonlySet<string>): Reward[] {
  return (Object.keys(REWARDS) as Reward[]).filter((reward) => {
    const needed = REWARDS[reward];
    return typeof needed === "number" ? badgesAmong(done).length >= needed : done.has(needed);
  });
}
