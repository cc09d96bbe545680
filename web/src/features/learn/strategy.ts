// The second course, which teaches how to win. A test holds each task to what its text says.

import { START } from "../../platform/rules/rules";
import { exercise, type Lesson } from "./exercise";

export const STRATEGY: readonly Lesson[] = [
  {
    name: "opening",
    exercises: [
      exercise("firstStep", START, "b4-a5", { alternatives: [["d4-e5"]] }),
      exercise("openingHole", START, "a5-b5 b6xb4 a3xc5xe7", {
        prelude: ["b4-a5", "e6-e5", "e4xe6", "e7xe5"],
        marked: ["e7"],
      }),
    ],
  },
  {
    name: "strong-points",
    exercises: [
      exercise("eightLines", "3/3/2T2/3T1/1S3/5/5/3/1S1 s 0", "b5-b4"),
      exercise("fromTheEdge", "3/3/T4/3T1/5/2S1S/5/3/3 s 0", "e4-e5", { marked: ["d6"] }),
    ],
  },
  {
    name: "back-up",
    exercises: [
      exercise("backUp", "T2/3/2T2/2T2/2S2/5/5/SS1/3 s 0", "b2-c3 c6xc4 c3xc5", { marked: ["c5"] }),
      exercise("attackTwo", "1T1/3/5/5/1T1T1/2S2/5/S1S/3 s 0", "c4-c5 b5-a5 c5xe5"),
    ],
  },
  {
    name: "exchange",
    exercises: [
      exercise("evenExchange", "3/3/1T3/3TT/5/1SSSS/5/3/3 s 0", "b4-c5 d6xb4 c4xa4"),
      exercise("downToOne", "3/3/2T2/1T3/5/1S1S1/S4/3/3 s 0", "b4-b5 b6xb4 a3xc5"),
    ],
  },
  {
    name: "two-against-one",
    exercises: [
      exercise("lastExchange", "3/3/5/3T1/5/3SS/5/3/3 s 0", "d4-d5 d6xd4 e4xc4"),
      exercise("cornered", "3/3/4T/5/1S2S/5/5/3/3 s 0", "b5-c5 e7-d7 c5-d6 d7xd5 e5xc5"),
    ],
  },
  {
    name: "triangle",
    exercises: [
      exercise("shutIn", "T2/3/5/2S2/5/5/5/3/3 s 0", "c6-c7"),
      exercise("noWayBack", "2T/S2/5/5/5/5/5/3/3 s 0", "b8-a9 e9-d8 a9-b8 d8-c7 b8xd6", {
        prelude: ["b8-a9", "e9-d8", "a9-b8", "d8-e9"],
      }),
    ],
  },
];
