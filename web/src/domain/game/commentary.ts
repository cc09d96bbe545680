// A game in words: what a screen reader is told as it goes on, and what its user can ask.

import { effect, untracked } from "@preact/signals";
import type { Outcome } from "../../platform/api/types";
import { SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { either } from "../../platform/language/lists";
import { opponentOf } from "../../platform/rules/rules";
import type { Ways } from "../../ui/board/scene";
import { wordMove, wordPosition } from "./Announcer";
import { onHurry, timeLeft } from "./clock";
import { type History, positionAt } from "./frames";
import { verdictFor } from "./seat";
import type { GameView } from "./view";

/** Who won, and why. `played` is how many moves the players made, where that is known. */
export function wordOutcome(outcome: Outcome, played = 0): { winner: string; reason: string } {
  const { wins, verdicts, reasons, causes } = t().result;
  const { winner, reason, cause } = outcome;
  const known = Object.entries(causes).find(([code]) => code === cause)?.[1];
  if (reason === "forty-turns") return { winner: verdicts.drawn, reason: reasons[reason] };
  if (reason === "abandoned" && winner) return { winner: wins[winner], reason: reasons.forfeit };
  if (reason === "abandoned" || !winner) {
    // Older games have no cause, and a later server may have causes that this page does not know.
    const unexplained = cause || played >= 2 ? reasons.unfinished : reasons.abandoned;
    return { winner: verdicts.abandoned, reason: known ?? unexplained };
  }
  return { winner: wins[winner], reason: known ?? reasons[reason][opponentOf(winner)] };
}

/** The move that led to the position after `turn` moves. */
function wordTurn(history: History, turn: number): string {
  const move = history.moves[turn - 1];
  return move ? wordMove(positionAt(history, turn - 1), move) : t().spoken.start;
}

function wordWays({ capture, from }: Ways): string {
  const words = t().spoken;
  const ways = Object.entries(from)
    .map(([point, to]) => words.way({ from: point, landings: either(to) }))
    .join("; ");
  return capture ? words.captures({ ways }) : words.steps({ ways });
}

/** In words, since a screen reader takes 14:05 for a time of day. */
function wordTime(ms: number): string {
  const { minutes, seconds } = t().spoken;
  const total = Math.ceil(ms / 1000);
  const parts = total >= 60 ? [minutes({ count: Math.floor(total / 60) })] : [];
  if (total % 60 > 0 || total === 0) parts.push(seconds({ count: total % 60 }));
  return parts.join(" ");
}

/** The answers are about the position that is shown. */
export const QUESTIONS = {
  position: ({ source, playback, shown, seat }: GameView): string =>
    [
      ...(seat.value ? [t().spoken.yourSide[seat.value]] : []),
      wordPosition(positionAt(source.history.value, playback.turn.value)),
      t().spoken.toMove({
        side: t().game.toMove[shown.value.turn],
        toDraw: shown.value.turnsToDraw,
      }),
    ].join(" "),
  ways: (view: GameView): string =>
    view.open.value ? wordWays(view.entry.ways.value) : whyClosed(view),
  last: ({ source, playback }: GameView): string =>
    wordTurn(source.history.value, playback.turn.value),
  clocks({ source }: GameView): string {
    const reading = source.reading.value;
    const words = t().spoken;
    if (!reading) return words.noClocks;
    return SIDES.map((side) => {
      const { gameMs, moveMs } = timeLeft(reading, side, performance.now());
      const clock = words.clock({ side: t().sides[side], time: wordTime(gameMs) });
      return moveMs === null ? clock : `${clock} ${words.moveClock({ time: wordTime(moveMs) })}`;
    }).join(" ");
  },
};

/** Why no move can be entered now. */
export function whyClosed({ over, playback }: GameView): string {
  if (over.value) return t().failures["game-over"];
  return playback.inPast.value ? t().game.inPast : t().failures["not-your-turn"];
}

/** Speaks the game until the returned function is called. The status line tells whose turn it is. */
export function narrateGame(view: GameView): () => void {
  const { source, playback, entry, seat } = view;
  // Words are chosen untracked, so that a change of language repeats nothing.
  const say = (words: () => string): void => untracked(() => view.say(words()));
  let told = { latest: playback.latest.peek(), turn: playback.turn.peek() };
  let endTold = view.ended.peek();

  const effects = [
    effect(() => {
      const side = seat.value;
      if (side && !view.over.peek()) say(() => t().spoken.yourSide[side]);
    }),
    effect(() => {
      const [before, latest, turn] = [told, playback.latest.value, playback.turn.value];
      const history = source.history.peek();
      told = { latest, turn };
      if (latest > before.latest) {
        const turns = history.moves
          .slice(before.latest)
          .map((_, index) => before.latest + index + 1);
        say(() => turns.map((fresh) => wordTurn(history, fresh)).join(" "));
      } else if (turn !== before.turn) say(() => wordTurn(history, turn));
    }),
    effect(() => {
      const [path, ways] = [entry.path.value, entry.ways.value];
      const [first] = path;
      if (path.length > 1) {
        say(() => `${wordMove(view.position.value, path.join("x"))} ${wordWays(ways)}`);
      } else if (first) {
        say(() => t().spoken.picked({ point: first, landings: either(ways.from[first] ?? []) }));
      } else if (ways.capture) say(() => wordWays(ways));
    }),
    effect(() => {
      const outcome = source.outcome.value;
      endTold &&= outcome !== null;
      if (endTold || !view.ended.value || !outcome) return;
      endTold = true;
      say(() => {
        const { winner, reason } = wordOutcome(outcome, view.played.value);
        const verdict = seat.value && t().result.verdicts[verdictFor(seat.value, outcome)];
        return t().spoken.result({ verdict: verdict ?? winner, reason });
      });
    }),
    effect(() =>
      onHurry(source.reading.value, source.seats.value, (ms) =>
        say(() => t().spoken.hurry({ time: wordTime(ms) })),
      ),
    ),
  ];
  return () => {
    for (const stop of effects) stop();
  };
}
