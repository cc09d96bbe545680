// One lesson: its tasks, one after the other.

import { lessonText } from "virtual:text/lesson";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Attempt } from "../../domain/task/attempt";
import type { Advice } from "../../domain/task/status";
import { TaskBar } from "../../domain/task/TaskBar";
import { TaskScreen } from "../../domain/task/TaskScreen";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { countForEntry, rememberForEntry } from "../../platform/navigation/history-state";
import { inspect } from "../../platform/rules/rules";
import type { Exercise, Lesson } from "./exercise";
import { LESSONS, learnt } from "./lessons";
import { Onward } from "./Onward";
import { ProgressDots } from "./ProgressDots";
import "./lessons.css";

export function LessonPage({ lesson }: { lesson: Lesson }): VNode {
  const [done, setDone] = useState(countForEntry("exercise"));
  const exercise = lesson.exercises[done] ?? lesson.exercises[0];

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
  const words = lessonText();
  const {
    ask,
    learnt: takeaway,
    ...advice
  }: Advice & { ask: string; learnt: string } = lessonText().tasks[exercise.name];
  const last = exercise === lesson.exercises.at(-1);
  const { turnsToDraw } = inspect(attempt.position.value);
  const counting = exercise.counted && !attempt.end.value;

  return (
    <TaskScreen
      attempt={attempt}
      namesPoints={!LESSONS.includes(lesson)}
      bar={
        <TaskBar
          title={lessonText().topics[lesson.name].title}
          progress={<ProgressDots stage={lesson} />}
          list={{ address: addresses.lessons, label: words.all }}
        />
      }
      prompt={
        <p>
          {attempt.end.value ? takeaway : ask}{" "}
          {counting && <b class="lesson-count">{t().game.turnsToDraw({ count: turnsToDraw })}</b>}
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
      ) : (
        <Onward from={lesson} />
      )}
    </TaskScreen>
  );
}
