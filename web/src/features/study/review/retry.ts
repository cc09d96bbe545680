// One go at a moment: the move that was played is punished, and then a better one is looked for.

import { computed, createModel, effect, untracked } from "@preact/signals";
import { Attempt } from "../../../domain/task/attempt";
import type { Choice } from "../../../platform/engine/review";
import { finalPosition } from "../../../platform/rules/rules";
import { lineTo } from "../public/choices";
import { Demonstration } from "./demonstration";

export const Retry = createModel((start: string, played: string, choices: readonly Choice[]) => {
  const [line = [], ...alternatives] = choices.flatMap((one) =>
    one.good ? [one.line.slice(0, 1)] : [],
  );
  const punish = (position: string): string[] => lineTo(choices, start, position).slice(1);
  const attempt = new Attempt({ start, prelude: [], line, alternatives, punish });
  const demonstration = new Demonstration();

  // A reader who touches the board or asks for help has seen enough.
  effect(() => {
    attempt.entry.path.value;
    attempt.entry.hint.value;
    attempt.help.value;
    attempt.gaveUp.value;
    if (!attempt.end.peek()) demonstration.stop();
  });

  effect(() => {
    if (!attempt.end.value) return;
    const moves = lineTo(choices, start, attempt.position.value);
    untracked(() => demonstration.playOn({ start, moves }));
  });

  function showPlayed(): void {
    const punishment = punish(finalPosition({ start, moves: [played] }));
    demonstration.play({ start, moves: [played, ...punishment] });
  }
  showPlayed();

  return {
    attempt,
    frame: computed(() => demonstration.frame.value ?? attempt.frame.value),
    demonstrating: computed(() => demonstration.frame.value !== null),
    showPlayed,
  };
});

export type Retry = InstanceType<typeof Retry>;
