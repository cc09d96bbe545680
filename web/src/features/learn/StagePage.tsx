// The page of the stage that an address names.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { useTitle } from "../../platform/navigation/title";
import { Notice } from "../../ui/widgets/Notice";
import { STAGES, topicOf } from "./courses";
import { DrillPage } from "./DrillPage";
import { LessonPage } from "./LessonPage";

export function StagePage({ name }: { name: string }): VNode {
  const stage = STAGES.find((known) => known.name === name);
  useTitle(stage ? topicOf(stage).title : lessonText().missing);
  if (!stage) return <Notice text={lessonText().missing} />;
  return "exercises" in stage ? <LessonPage lesson={stage} /> : <DrillPage drill={stage} />;
}
