// A dot for each stage of a course, beside the title of the one that is open.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { type Stage, stagesAround } from "./courses";
import { learnt } from "./lessons";

export function ProgressDots({ stage }: { stage: Stage }): VNode {
  const stages = stagesAround(stage);
  return (
    <span
      class="progress-dots"
      role="img"
      aria-label={t().lessons.place(stages.indexOf(stage) + 1, stages.length)}
    >
      {stages.map(({ name }) => (
        <i key={name} class={learnt.has(name) ? "done" : ""} data-here={name === stage.name} />
      ))}
    </span>
  );
}
