// One course, drawn as a winding path with a stop for each stage.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Icon } from "../../ui/widgets/Icon";
import { type Course, type Stage, topicOf } from "./courses";
import { learnt } from "./lessons";
import "./course-path.css";

/** A Soldier stands on `next`, if that stage is in this course. */
export function CoursePath({ course, next }: { course: Course; next: Stage | undefined }): VNode {
  const { name, stages } = course;
  const done = stages.filter((stage) => learnt.has(stage.name)).length;
  return (
    <section class="course course-path">
      <header class="card">
        <h2>{lessonText().courses[name]}</h2>
        <p class="muted">
          {done === stages.length && <Icon name="trophy" />}
          {lessonText().doneOf({ done, count: stages.length })}
        </p>
        <div class="path-progress" aria-hidden="true">
          {stages.map((stage, index) => (
            <i key={stage.name} data-filled={index < done} />
          ))}
        </div>
      </header>
      <ol>
        {stages.map((stage, index) => (
          <Stop key={stage.name} stage={stage} place={index + 1} isNext={stage === next} />
        ))}
      </ol>
    </section>
  );
}

function Stop({ stage, place, isNext }: { stage: Stage; place: number; isNext: boolean }): VNode {
  const { title, gist } = topicOf(stage);
  const done = learnt.has(stage.name);
  return (
    <li class={done ? "done" : isNext ? "next" : ""}>
      <a href={addresses.lesson(stage.name)} aria-current={isNext ? "step" : undefined}>
        <span class="path-mark" aria-hidden="true">
          {done ? <Icon name="check" /> : isNext ? <i class="token soldiers" /> : t().number(place)}
        </span>
        <span class="path-text">
          {isNext && <span class="path-flag">{lessonText().upNext} </span>}
          <b>{title}</b> <span class="muted">{gist}</span>
          {done && <span class="unseen"> {t().task.done}</span>}
        </span>
      </a>
    </li>
  );
}
