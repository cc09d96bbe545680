// One of the player's own mistakes, as a puzzle.

import { puzzleText } from "virtual:text/puzzle";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { idOf, type Mistake } from "../../domain/player/progress/mistakes";
import { Attempt } from "../../domain/task/attempt";
import { TaskBar } from "../../domain/task/TaskBar";
import { TaskScreen } from "../../domain/task/TaskScreen";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Notice } from "../../ui/widgets/Notice";
import { Punishments } from "../study/public/punishments";
import { PuzzlePlace } from "./PuzzlePlace";
import {
  addressOfMistake,
  mistakes,
  mistakeWith,
  nextMistake,
  solveMistake,
  taskOfMistake,
} from "./public/mistakes";
import "./puzzles.css";

export function MistakePage({ id }: { id: string }): VNode {
  const [tries, setTries] = useState(0);
  const mistake = mistakeWith(id);
  const words = puzzleText();
  useTitle(words.own.title);
  if (!mistake) return <Notice text={words.own.missing} />;
  return <Screen key={`${id} ${tries}`} mistake={mistake} onRetry={() => setTries(tries + 1)} />;
}

function Screen({ mistake, onRetry }: { mistake: Mistake; onRetry(): void }): VNode {
  const punishments = useModel(
    () => new Punishments({ start: mistake.start, moves: mistake.prelude }),
  );
  const attempt = useModel(
    () => new Attempt({ ...taskOfMistake(mistake), punish: punishments.after }),
  );
  const words = puzzleText();
  const [id, all, side] = [idOf(mistake), mistakes.value, attempt.solver.value];
  const next = attempt.end.value ? nextMistake(id) : undefined;
  const moves = attempt.history.value.moves.join(" ");
  return (
    <TaskScreen
      namesPoints
      attempt={attempt}
      bar={
        <TaskBar
          title={words.own.title}
          progress={
            <PuzzlePlace
              place={all.indexOf(mistake) + 1}
              count={all.length}
              solved={mistake.solved}
            />
          }
          list={{ address: addresses.puzzles, label: words.all }}
        />
      }
      prompt={
        <div class="goal" data-punishes={punishments.choices.value !== null}>
          <i class={`token ${side}`} />
          <p>
            <span class="unseen">{words.youPlay[side]} </span>
            <span class="muted">{words.own.played({ move: mistake.played })}</span>{" "}
            <b>{words.own.goals[mistake.goal]}</b>
          </p>
        </div>
      }
      revealable
      onSolved={() => solveMistake(id)}
    >
      {attempt.end.value === "shown" && (
        <button type="button" class="button" onClick={onRetry}>
          {words.retry}
        </button>
      )}
      <a class="button" href={addresses.analysisOf({ position: mistake.start, moves, side })}>
        {words.analyse}
      </a>
      <a class="button primary" href={next ? addressOfMistake(next) : addresses.puzzles}>
        {next ? words.next : words.more}
      </a>
    </TaskScreen>
  );
}
