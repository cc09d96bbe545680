// One lesson: its tasks, one after the other.

import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/catalogue";
import { inspect } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { Attempt } from "../../task/attempt";
import type { Advice } from "../../task/status";
import { TaskScreen } from "../../task/TaskScreen";
import { Notice } from "../../widgets/Notice";
import { type Exercise, LESSONS, type Lesson, learnt } from "./lessons";
import { Onwards } from "./Onwards";
import "./lessons.css";

export function LessonPage({ name }: { name: string }): VNode {
  const lesson = LESSONS.find((known) => known.name === name);
  const [done, setDone] = useState(0);
  const exercise = lesson?.exercises[done];
  useTitle(lesson ? t().lessons.topics[lesson.name].title : t().lessons.missing);
  if (!lesson || !exercise) return <Notice text={t().lessons.missing} />;
  return <Screen key={done} lesson={lesson} exercise={exercise} onNext={() => setDone(done + 1)} />;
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
    learnt: moral,
    ...advice
  }: Advice & { ask: string; learnt: string } = words.tasks[exercise.name];
  const place = LESSONS.indexOf(lesson);
  const following = LESSONS[place + 1];
  const last = exercise === lesson.exercises.at(-1);
  const { turnsToDraw } = inspect(attempt.position.value);
  const counting = exercise.counted && !attempt.end.value;

  return (
    <TaskScreen
      attempt={attempt}
      title={words.topics[lesson.name].title}
      progress={<Pips place={place} />}
      list={{ address: addresses.lessons, label: words.all }}
      prompt={
        <p>
          {attempt.end.value ? moral : ask}{" "}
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
        <Onwards />
      )}
    </TaskScreen>
  );
}

function Pips({ place }: { place: number }): VNode {
  return (
    <span class="pips" role="img" aria-label={t().lessons.place(place + 1, LESSONS.length)}>
      {LESSONS.map(({ name }, index) => (
        <i key={name} class={learnt.has(name) ? "done" : ""} data-here={index === place} />
      ))}
    </span>
  );
}
