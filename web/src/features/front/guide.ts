// The small boards of the guide to play. A test holds each one to what its text says.

import type { Catalogue } from "../../platform/language/catalogue";
import { START } from "../../platform/rules/rules";
import type { Arrow } from "../../ui/board/Drawing";

interface Example {
  start: string;
  moves: string[];
  /** Drawn on the starting position. Without them, the first move is. */
  arrows?: Arrow[];
}

export type Topic = keyof Catalogue["front"]["guide"];

export const GUIDE: Record<Topic, Example> = {
  setUp: { start: START, moves: [] },
  step: {
    start: "3/3/T3T/5/2S2/5/5/3/3 s 0",
    moves: ["c5-d4"],
    arrows: (["b4", "c4", "d4", "b5", "d5", "b6", "c6", "d6"] as const).map((to) => ({
      from: "c5",
      to,
    })),
  },
  capture: { start: "3/3/T4/5/2T2/1S3/4S/3/3 s 0", moves: ["b4xd6"] },
  chain: { start: "3/3/T4/2T2/1T1T1/1S3/4S/3/3 s 0", moves: ["b4xb6xd6xd4"] },
  guard: {
    start: "3/3/3T1/1T3/2S2/3S1/1S3/3/3 t 0",
    moves: [],
    arrows: [{ from: "b6", to: "d4", barred: true }],
  },
  win: { start: "3/3/5/4S/1ST2/5/1S3/3/3 s 0", moves: ["b5xd5"] },
};
