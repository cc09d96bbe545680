// The links that follow a finished stage.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { STAGES, type Stage, stagesAround } from "./courses";
import { WhatNext } from "./WhatNext";

/** Leads to the next stage. At the end of a course it leads first to a game. */
export function Onward({ from }: { from: Stage }): VNode {
  const following = STAGES[STAGES.indexOf(from) + 1];
  if (!following) return <WhatNext />;
  const address = addresses.lesson(following.name);
  if (stagesAround(from).includes(following)) {
    return (
      <a class="button primary" href={address}>
        {lessonText().nextLesson}
      </a>
    );
  }
  return (
    <>
      <WhatNext />
      <a class="button" href={address}>
        {lessonText().next}
      </a>
    </>
  );
}
