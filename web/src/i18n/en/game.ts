// The board, the game screen and its result.

import type { Point } from "../../board/geometry";
import { number, plural } from "./formats";

const either = (points: readonly Point[]): string => points.join(" or ");

export const board = {
  label: "Board",
  points: "Points",
  keys: "Arrow keys cross the board. Enter or Space picks a piece and lands it. Escape backs out.",
  pieces: { soldiers: "Soldier", t3rminators: "T3rminator" },
  empty: "empty",
  landing: "can be moved to",
  hinted: "hint",
  canStep: (landings: readonly Point[]): string => `can step to ${either(landings)}`,
  mustJump: (landings: readonly Point[]): string => `must capture, jumping to ${either(landings)}`,
};

export const spoken = {
  step: (piece: string, from: Point, to: Point): string => `${piece} steps from ${from} to ${to}.`,
  capture: (
    piece: string,
    [from, ...landings]: readonly Point[],
    taken: readonly Point[],
  ): string =>
    `${piece} jumps from ${from} to ${landings.join(", then ")}, capturing ${taken.join(", ")}.`,
  side: (side: string, points: readonly Point[]): string =>
    `${side}, ${plural(points.length, { one: "# piece", other: "# pieces" })}: ${points.join(", ") || "none"}.`,
};

export const game = {
  title: "Game",
  over: "Game over",
  yourTurn: "Your turn",
  theirTurn: "Opponent’s turn",
  toMove: { soldiers: "Soldiers to move", t3rminators: "T3rminators to move" },
  mustCapture: "You must capture.",
  jumpAgain: "Jump again",
  backOut: "Back out",
  inPast: "This is an earlier position.",
  backToGame: "Back to the game",
  hints: {
    "must-capture": "Capturing is compulsory. Use a glowing piece.",
    "must-continue": "The chain must go on with the same piece.",
    "no-way": "That piece has nowhere to go.",
    "not-yours": "That is your opponent’s piece.",
  },
  gameClock: "Time left in the game",
  moveClock: "Time left for this move",
  taken: (count: number): string =>
    plural(count, { one: "# piece taken", other: "# pieces taken" }),
  times: (count: number): string => `×${number(count)}`,
  turnsToDraw: (count: number): string =>
    plural(count, { one: "# turn to a draw", other: "# turns to a draw" }),
  leave: "Lobby",
  mute: "Mute sounds",
  unmute: "Unmute sounds",
  moves: {
    title: "Moves",
    none: "No moves yet",
    first: "First position",
    previous: "Previous move",
    next: "Next move",
    last: "Latest position",
  },
  repetition: {
    title: "This move loses",
    text: "It brings about the same position for the third time, and whoever does that loses the game.",
    yes: "Play it and lose",
    no: "Choose another move",
  },
  resign: {
    title: "Resign the game?",
    text: "Your opponent will win.",
    yes: "Resign",
    no: "Keep playing",
  },
  abandon: {
    title: "Call the game off?",
    text: "You haven’t moved yet, so nobody wins and no rating changes.",
    yes: "Call it off",
    no: "Keep playing",
  },
};

export const result = {
  verdicts: { won: "You won!", lost: "You lost", drawn: "Draw", abandoned: "Game called off" },
  wins: { soldiers: "The Soldiers won", t3rminators: "The T3rminators won" },
  // Where a side is named, it is the one that lost.
  reasons: {
    "captured-all": {
      soldiers: "The last Soldier was captured.",
      t3rminators: "The last T3rminator was captured.",
    },
    blocked: {
      soldiers: "The Soldiers had no move left.",
      t3rminators: "The T3rminators had no move left.",
    },
    repetition: {
      soldiers: "The Soldiers brought about a position for the third time.",
      t3rminators: "The T3rminators brought about a position for the third time.",
    },
    time: {
      soldiers: "The Soldiers ran out of time.",
      t3rminators: "The T3rminators ran out of time.",
    },
    "move-time": {
      soldiers: "The Soldiers took over 2 minutes for a move.",
      t3rminators: "The T3rminators took over 2 minutes for a move.",
    },
    resigned: { soldiers: "The Soldiers resigned.", t3rminators: "The T3rminators resigned." },
    "forty-turns": "Forty turns passed without a capture.",
    abandoned: "A player never made their first move.",
  },
  newRating: (rating: number): string => `Your rating: ${number(rating)}`,
  unchanged: "Your rating is unchanged.",
  newGame: "New game",
  lookBack: "Look at the board",
};
