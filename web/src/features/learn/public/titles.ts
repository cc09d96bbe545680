// The lessons that a teacher can set, by name. Their titles need `lessonText`.

import { lessonText } from "virtual:text/lesson";
import { STAGES, topicOf } from "../courses";

export const LESSON_NAMES: readonly string[] = STAGES.map(({ name }) => name);

export function lessonTitle(name: string): string {
  const stage = STAGES.find((known) => known.name === name);
  return stage ? topicOf(stage).title : lessonText().missing;
}
