// The first course, which teaches the rules. A test holds each task to what its text says.

import { checklist, lessonsDone } from "../../domain/player/progress/checklist";
import { exercise, type Lesson } from "./exercise";

export const LESSONS: readonly Lesson[] = [
  {
    name: "step",
    exercises: [
      exercise("stepAhead", "3/TTT/5/5/5/5/2S2/3/3 s 0", "c3-d4", { marked: ["d4"] }),
      exercise("stepBack", "3/TTT/5/5/1SSS1/5/5/3/3 s 0", "c5-c4", { marked: ["c4"] }),
    ],
  },
  {
    name: "capture",
    exercises: [
      exercise("jump", "3/TTT/5/5/2T2/2S2/1S1S1/3/3 s 0", "c4xc6"),
      exercise("lastPiece", "3/3/5/3S1/2T2/5/1S3/3/3 s 0", "d6xb4"),
    ],
  },
  {
    name: "compulsory",
    exercises: [
      exercise("youMust", "3/1T1/2T2/5/2T2/2S2/S3S/3/3 s 0", "c4xc6 c7xc5", { marked: ["e3"] }),
      exercise("theyMust", "T1T/3/5/2T2/5/2S2/2S2/1S1/3 s 0", "c4-c5 c6xc4 c3xc5"),
    ],
  },
  {
    name: "chain",
    exercises: [
      exercise("chain", "T2/3/5/4T/3T1/2T2/2S2/3/S2 s 0", "c3xc5xe5xe7"),
      exercise("fork", "2T/3/1T3/T4/1T1T1/2T2/2S2/3/2S s 0", "c3xc5xa5xa7xc7"),
    ],
  },
  {
    name: "guard",
    exercises: [
      exercise("guard", "3/1T1/4T/T4/1S3/2S2/3S1/3/3 t 0", "c4-c5", {
        prelude: ["a6-a5"],
        marked: ["b5"],
      }),
      exercise("advance", "3/3/2T2/2T2/5/1SS2/4S/3/3 s 0", "b4-c5", { marked: ["c5"] }),
    ],
  },
  {
    name: "two-for-one",
    exercises: [
      exercise("takeTwo", "3/3/T4/3TT/5/4S/1S2S/3/3 s 0", "e4-e5 e6xe4 e3xe5xc7"),
      exercise("takeThree", "2T/3/3T1/1T2T/5/2S2/2S2/S2/2S s 0", "c4-c5 b6xd4 c3xe5xe7xc7"),
    ],
  },
  {
    name: "repetition",
    exercises: [
      exercise("repetition", "3/3/1T1T1/5/5/5/1S1S1/3/3 t 0", "e3-e4", {
        prelude: "b7-a7 d3-e3 a7-b7 e3-d3 b7-a7 d3-e3 a7-b7".split(" "),
        marked: ["d3"],
        accepts: ({ outcome }) => outcome === null,
      }),
    ],
  },
  {
    name: "draw",
    exercises: [
      exercise("draw", "3/3/5/2T2/4T/5/S4/1T1/3 t 37", "a3-a4 c6-b6", {
        prelude: ["c2-c3"],
        counted: true,
      }),
    ],
  },
];

/** The names of what the player has finished, in every course. */
export const learnt = checklist(lessonsDone);
