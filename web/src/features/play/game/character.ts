// Zen as a character in the game on screen: its mood, and what it is saying.

import { charactersText } from "virtual:text/characters";
import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { zenQuiet } from "../../../domain/game/preferences";
import type { GameView } from "../../../domain/game/view";
import { levelOf } from "../../../platform/api/levels";
import type { Zen } from "../../../platform/api/types";
import type { Side } from "../../../platform/geometry";
import { opponentOf } from "../../../platform/rules/rules";
import type { Mood } from "../../../ui/faces/Expression";
import { type Reaction, reactionOf } from "./reaction";

export interface Character {
  level: Zen;
  side: Side;
  mood: ReadonlySignal<Mood>;
  line: ReadonlySignal<string | undefined>;
}

/** A line stays for long enough to be read, although Zen replies sooner. */
const LINE_MS = 3200;

/** Undefined unless the player faces one of Zen's levels. */
export function useCharacter(view: GameView): Character | undefined {
  const seat = view.seat.peek();
  const side = opponentOf(seat ?? "soldiers");
  const level = seat ? levelOf(view.source.players.peek()[side].level) : undefined;
  const hasWords = useSignal(false);
  const said = useSignal<Reaction["line"]>(undefined);
  const hasCheered = useRef(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const reaction = useComputed(() =>
    reactionOf(side, {
      frame: view.frame.value,
      turn: view.turn.value,
      played: view.played.value,
      outcome: view.ended.value ? view.source.outcome.value : null,
    }),
  );
  const due = useComputed(
    () => hasWords.value && !view.playback.inPast.value && reaction.value.line,
  );

  // The board does not wait for the lines, and without them Zen only pulls faces.
  useEffect(() => {
    if (level)
      charactersText.load().then(
        () => (hasWords.value = true),
        () => undefined,
      );
  }, []);
  useSignalEffect(() => {
    // A player who is losing would hear it at every other turn.
    if (!due.value || (due.value === "cheer" && hasCheered.current)) return;
    hasCheered.current ||= due.value === "cheer";
    said.value = due.value;
    clearTimeout(timer.current);
    if (!view.ended.peek()) timer.current = setTimeout(() => (said.value = undefined), LINE_MS);
  });

  const mood = useComputed(() => (zenQuiet.value ? "calm" : reaction.value.mood));
  const line = useComputed(() => {
    const name = said.value;
    if (!level || !name || zenQuiet.value) return undefined;
    const words = charactersText();
    return name === "cheer" || name === "drawn" ? words[name] : words[level][name];
  });
  return level && { level, side, mood, line };
}
