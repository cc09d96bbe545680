// The courses in order, and where a player goes next in them.

import { type LessonText, lessonText } from "virtual:text/lesson";
import { DRILLS, type Drill } from "./drills";
import type { Lesson } from "./exercise";
import { LESSONS } from "./lessons";
import { STRATEGY } from "./strategy";
import { TRAP_LESSONS } from "./traps";

/** One part of a course, with an address of its own. */
export type Stage = Lesson | Drill;

export interface Course {
  name: keyof LessonText["courses"];
  stages: readonly Stage[];
}

export const COURSES: readonly Course[] = [
  { name: "rules", stages: LESSONS },
  { name: "strategy", stages: STRATEGY },
  { name: "traps", stages: TRAP_LESSONS },
  { name: "drills", stages: DRILLS },
];

export const STAGES: readonly Stage[] = COURSES.flatMap(({ stages }) => stages);

/** Returns the stages of the course that `stage` is in. */
export function stagesAround(stage: Stage): readonly Stage[] {
  return COURSES.find(({ stages }) => stages.includes(stage))?.stages ?? [];
}

/** Returns a stage's title, and the line that says what it is about. */
export function topicOf(stage: Stage): { title: string; gist: string } {
  return lessonText().topics[stage.name];
}

/**
 * Returns the stage to take next, if any is left. The search starts in the last course that the
 * player has begun, so one who skipped the rules is not sent back to them until the end.
 */
export function nextStage(isDone: (name: string) => boolean): Stage | undefined {
  const begun = COURSES.map(({ stages }) => stages.some(({ name }) => isDone(name)));
  const onward = COURSES.slice(Math.max(begun.lastIndexOf(true), 0));
  return [...onward.flatMap(({ stages }) => stages), ...STAGES].find(({ name }) => !isDone(name));
}
