// Every course as a path, under the step to take next.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { CoursePath } from "./CoursePath";
import { COURSES, nextStage, STAGES, topicOf } from "./courses";
import { learnt } from "./lessons";
import { WhatNext } from "./WhatNext";
import "./lessons.css";

export function LessonsPage(): VNode {
  const words = lessonText();
  useTitle(words.title);
  const next = nextStage(learnt.has);
  const begun = STAGES.some(({ name }) => learnt.has(name));
  return (
    <div class="column lessons">
      <div>
        <h1>{words.title}</h1>
        <p class="muted">
          {next && begun ? (
            <>
              {words.upNext}: <b>{topicOf(next).title}</b>
            </>
          ) : next ? (
            words.intro
          ) : (
            words.allDone
          )}
        </p>
      </div>
      <div class="lessons-start">
        {next ? (
          <a class="button primary" href={addresses.lesson(next.name)}>
            {begun ? words.resume : words.begin}
          </a>
        ) : (
          <WhatNext />
        )}
      </div>
      {COURSES.map((course) => (
        <CoursePath key={course.name} course={course} next={next} />
      ))}
    </div>
  );
}
