// What a lesson is made of.

import type { LessonText } from "virtual:text/lesson";
import type { Task } from "../../domain/task/task";
import type { Point } from "../../platform/geometry";
import { exchange } from "./exchange";

export interface Exercise extends Task {
  name: keyof LessonText["tasks"];
  marked?: readonly Point[];
  /** Whether the turns to a draw are shown. */
  counted?: boolean;
}

export interface Lesson {
  /** It is in the lesson's address and in players' storage, so it never changes. */
  name: keyof LessonText["topics"];
  exercises: readonly [Exercise, ...Exercise[]];
}

/** Makes an exercise from its position and its line, whose moves have spaces between. */
export function exercise(
  name: Exercise["name"],
  start: string,
  line: string,
  more: Partial<Exercise> = {},
): Exercise {
  return { name, start, prelude: [], line: line.split(" "), punish: exchange, ...more };
}
