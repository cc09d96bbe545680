// One lesson: its tasks, one after the other.

import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/catalogue";
import { inspect } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { countForEntry, rememberForEntry } from "../../shell/history-state";
import { useTitle } from "../../shell/title";
import { Attempt } from "../../task/attempt";
import type { Advice } from "../../task/status";
import { TaskScreen } from "../../task/TaskScreen";
import { Notice } from "../../widgets/Notice";
import { type Exercise, LESSONS, type Lesson, learnt } from "./lessons";
import { WhatNext } from "./WhatNext";
import "./lessons.css";

export function LessonPage({ name }: { name: string }): VNode {
  const lesson = LESSONS.find((known) => known.name === name);
  const [done, setDone] = useState(countForEntry("exercise"));
  const exercise = lesson?.exercises[done] ?? lesson?.exercises[0];
  useTitle(lesson ? t().lessons.topics[lesson.name].title : t().lessons.missing);
  if (!lesson || !exercise) return <Notice text={t().lessons.missing} />;

  function next(): void {
    rememberForEntry("exercise", done + 1);
    setDone(done + 1);
  }
  return <Screen key={done} lesson={lesson} exercise={exercise} onNext={next} />;
}

interface ScreenProps {
  lesson: Lesson;
  exercise: Exercise;
  onNext(): void;
}

function Screen({ lesson, exercise, onNext }: ScreenProps): VNode {
  const attempt = useModel(() => new Attempt(exercise));
  const words = t().lessons;
  const {
    ask,
    learnt: takeaway,
    ...advice
  }: Advice & { ask: string; learnt: string } = words.tasks[exercise.name];
  const index = LESSONS.indexOf(lesson);
  const following = LESSONS[index + 1];
  const last = exercise === lesson.exercises.at(-1);
  const { turnsToDraw } = inspect(attempt.position.value);
  const counting = exercise.counted && !attempt.end.value;

  return (
    <TaskScreen
      attempt={attempt}
      title={words.topics[lesson.name].title}
      progress={<ProgressDots index={index} />}
      list={{ address: addresses.lessons, label: words.all }}
      prompt={
        <p>
          {attempt.end.value ? takeaway : ask}{" "}
          {counting && <b class="lesson-count">{t().game.turnsToDraw(turnsToDraw)}</b>}
        </p>
      }
      advice={advice}
      marked={exercise.marked}
      onSolved={() => last && learnt.add(lesson.name)}
    >
      {!last ? (
        <button type="button" class="button primary" onClick={onNext}>
          {words.next}
        </button>
      ) : following ? (
        <a class="button primary" href={addresses.lesson(following.name)}>
          {words.nextLesson}
        </a>
      ) : (
        <WhatNext />
      )}
    </TaskScreen>
  );
}

function ProgressDots({ index: current }: { index: number }): VNode {
  return (
    <span
      class="progress-dots"
      role="img"
      aria-label={t().lessons.place(current + 1, LESSONS.length)}
    >
      {LESSONS.map(({ name }, index) => (
        <i key={name} class={learnt.has(name) ? "done" : ""} data-here={index === current} />
      ))}
    </span>
  );
}
