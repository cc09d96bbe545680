// The list of lessons, and the way on from them.

import type { VNode } from "preact";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { Course } from "../../task/Course";
import { LESSONS, learnt } from "./lessons";
import { WhatNext } from "./WhatNext";
import "./lessons.css";

export function LessonsPage(): VNode {
  const words = t().lessons;
  useTitle(words.title);
  const next = LESSONS.find(({ name }) => !learnt.has(name));
  const begun = LESSONS.some(({ name }) => learnt.has(name));
  return (
    <div class="column lessons">
      <div>
        <h1>{words.title}</h1>
        <p class="muted">{next ? words.intro : words.allDone}</p>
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
      <Course
        items={LESSONS.map(({ name }) => ({
          address: addresses.lesson(name),
          title: words.topics[name].title,
          detail: words.topics[name].gist,
          done: learnt.has(name),
        }))}
      />
    </div>
  );
}
