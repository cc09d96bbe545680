// A dot for each stage of a course, beside the title of the one that is open.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { type Stage, stagesAround } from "./courses";
import { learnt } from "./lessons";

export function ProgressDots({ stage }: { stage: Stage }): VNode {
  const stages = stagesAround(stage);
  return (
    <span
      class="progress-dots"
      role="img"
      aria-label={lessonText().place({ place: stages.indexOf(stage) + 1, count: stages.length })}
    >
      {stages.map(({ name }) => (
        <i key={name} class={learnt.has(name) ? "done" : ""} data-here={name === stage.name} />
      ))}
    </span>
  );
}
