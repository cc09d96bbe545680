// Review, the analysis board, and records that people bring.

import type { Point, Side } from "../../geometry";
import { number, plural, turns } from "./formats";

const SIDE = { soldiers: "Soldiers", t3rminators: "T3rminators" };

const SMALL_NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const spelt = (count: number): string => SMALL_NUMBERS[count] ?? number(count);

/** What a sacrifice wins. Its cost goes without saying if that is the one piece. */
const winnings = (taken: number, lost: number): string =>
  lost === 1 ? spelt(taken) : `${spelt(taken)} for ${spelt(lost)}`;

export const study = {
  tools: "Tools",
  flip: "Flip",
  level: "The game is level.",
  ahead: (side: Side): string => `The ${SIDE[side]} are ahead.`,
  farAhead: (side: Side): string => `The ${SIDE[side]} are far ahead.`,
  forcesWin: (side: Side): string => `The ${SIDE[side]} can force a win.`,
  winsIn: (side: Side, count: number): string => `The ${SIDE[side]} can win in ${turns(count)}.`,
  tableWin: (side: Side): string => `Endgame tables: the ${SIDE[side]} win with best play.`,
  tableDraw: "Endgame tables: a draw, unless a side is shut in and must repeat.",
  engineFailed: "The engine could not be loaded.",
  noHelp: "No engine help while you are in a live game.",
  toGame: "Go to the game",
  damaged: "This address is damaged.",
  inPosition: (cause: string): string => `In its position: ${cause}`,
  atTurn: (turn: number, cause: string): string => `At turn ${number(turn)}: ${cause}`,
  noReason: "The record does not say how it ended.",
  contradicted: (stated: string): string =>
    `The record says “${stated}”, but the board decides otherwise.`,
  unreached: "The moves do not reach the end that the record gives.",
  openReadable: "Open the moves before that",
};

export const review = {
  title: "Review",
  live: "This game is still being played.",
  liveCause: "There is no engine help in a live game. It can be reviewed once it ends.",
  noMoves: "This game has no moves to review.",
  analyse: "Analyse",
  another: "Open a record",
  graph: "Who was ahead, turn by turn",
  place: (turn: number, total: number): string => `Turn ${number(turn)} of ${number(total)}.`,
  progress: (percent: number): string => `Reviewing… ${number(percent)}%`,
  waiting: "This position is still to be reviewed.",
  done: "The review is ready.",
  noTables: "The endgame tables could not be fetched.",
  tally: (mistakes: number, slips: number): string =>
    `${plural(mistakes, { one: "# mistake", other: "# mistakes" })}, ${plural(slips, { one: "# slip", other: "# slips" })}`,
  mistake: "Mistake",
  slip: "Slip",
  costs: {
    "winning-to-level": (side: Side): string => `The ${SIDE[side]} let a win get away.`,
    "winning-to-losing": (side: Side): string => `The ${SIDE[side]} go from winning to losing.`,
    "level-to-losing": (side: Side): string => `The ${SIDE[side]} go from level to losing.`,
    slip: (side: Side): string => `It costs the ${SIDE[side]} a piece’s worth or more.`,
  },
  causes: {
    repetition: "This brought about the same position a third time.",
    fortiethTurn: "This was the fortieth turn with no capture, which is a draw.",
    missedWin: (move: string): string => `${move} would have won the game.`,
    youMissedChain: (jumps: number): string => `You missed a chain of ${spelt(jumps)}.`,
    missedChain: (side: Side, jumps: number): string =>
      `The ${SIDE[side]} missed a chain of ${spelt(jumps)}.`,
    allowedChain: (jumps: number): string => `This allowed a chain of ${spelt(jumps)}.`,
    unguarded: (point: Point): string => `This left ${point} unguarded.`,
    exposed: (point: Point): string => `This put the piece on ${point} where it can be taken.`,
    leftOpen: (point: Point): string => `This left ${point} under attack.`,
    missedSacrifice: (point: Point, taken: number, lost: number): string =>
      `Giving ${point} would have won ${winnings(taken, lost)}.`,
    allowedSacrifice: (side: Side, point: Point, taken: number, lost: number): string =>
      `This let the ${SIDE[side]} give ${point} and win ${winnings(taken, lost)}.`,
    poorExchange: (taken: number, lost: number): string =>
      `This exchange takes ${spelt(taken)} and loses ${spelt(lost)}.`,
  },
  allows: (capture: string): string => `It allows ${capture}.`,
  better: (move: string): string => `${move} was better.`,
  practise: "Practise your mistakes",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  summary: "Summary",
  tryAs: (side: Side): string => `Try it as the ${SIDE[side]}`,
  tryAgain: "Try it again from here",
};

export const analysis = {
  title: "Analysis board",
  thinking: "Thinking…",
  depth: (depth: number): string => `depth ${number(depth)}`,
  bestLines: "Best lines",
  wins: "win",
  otherLine: (move: string): string => `Also tried: ${move}`,
  share: "Share",
  shareTitle: "Share this position",
  link: "Link to this position",
  play: "Play",
  playOut: "Play it out against Zen",
  youPlay: (side: Side): string => `You play the ${SIDE[side]}, who are to move.`,
  cancel: "Cancel",
};

export const setUp = {
  action: "Set up",
  title: "Set up a position",
  brush: "Place",
  remove: "Remove",
  turn: "To move",
  start: "Reset",
  clear: "Clear",
  text: "Position as text",
  oneEach: "Each side needs at least one piece.",
  done: "Analyse",
};

export const records = {
  title: "Review a game",
  lead: "Bring a game’s record, and see where it was won and lost. It stays on your device.",
  choose: "Choose a file",
  paste: "Or paste the record",
  read: "Review",
  tooLarge: "That is over 1 MB. Split it into smaller files.",
  unreadable: "That file could not be opened.",
  empty: "There are no moves here to review.",
  atLine: (line: number, cause: string): string => `Line ${number(line)}: ${cause}`,
  games: (count: number): string => plural(count, { one: "# game", other: "# games" }),
  gamesBefore: (count: number): string =>
    plural(count, { one: "# game before that line", other: "# games before that line" }),
  turns,
  undecided: "No result",
};

export const faults = {
  encoding: (): string => "This is not text that can be read. Save the record as UTF-8.",
  "word-too-long": (most: number): string => `A word has at most ${number(most)} characters.`,
  "comment-too-long": (most: number): string =>
    `A comment or a title has at most ${number(most)} characters.`,
  unclosed: (bracket: string): string => `The “${bracket}” here is never closed.`,
  "tag-shape": (): string => 'A tag is written like [Name "value"], on one line.',
  "tag-too-long": (most: number): string => `A tag has at most ${number(most)} characters.`,
  "too-many-tags": (most: number): string => `A game has at most ${number(most)} tags.`,
  "tag-repeated": (name: string): string => `The tag ${name} appears twice in one game.`,
  "not-a-move": (word: string): string =>
    `“${word}” is not a move on this board. A step is written like c4-c5, and a capture like c4xc6.`,
  ambiguous: (move: string, count: number, some: readonly string[]): string =>
    `${move} fits ${number(count)} moves. Write one out, such as ${some.join(", ")}.`,
  "game-over": (move: string): string => `${move} comes after the end of the game.`,
  "no-piece": (move: string, point: string): string =>
    `${move} is not legal: there is no piece on ${point}.`,
  "wrong-side": (move: string, point: string): string =>
    `${move} is not legal: the piece on ${point} belongs to the other side.`,
  "must-capture": (move: string): string =>
    `${move} is not legal: a capture is open, and capturing is compulsory.`,
  "no-line": (move: string, from: string, to: string): string =>
    `${move} is not legal: ${from} and ${to} are not neighbours on a line.`,
  "no-jump": (move: string, from: string, to: string): string =>
    `${move} is not legal: no line allows a jump from ${from} to ${to}.`,
  occupied: (move: string, point: string): string => `${move} is not legal: ${point} is not empty.`,
  "no-enemy": (move: string, point: string): string =>
    `${move} is not legal: there is no enemy on ${point} to jump over.`,
  "must-continue": (move: string, point: string): string =>
    `${move} is not legal: the chain must go on from ${point}.`,
  "position-parts": (): string =>
    "A position has three parts: the ranks, the side to move, and the turns since the last capture.",
  "rank-count": (count: number): string =>
    `A position has 9 ranks split by “/”, not ${number(count)}.`,
  "rank-length": (rank: number, points: number): string =>
    `Rank ${number(rank)} must add up to ${number(points)} points.`,
  "position-character": (character: string): string =>
    `“${character}” is not S, T or a digit from 1 to 5.`,
  "position-turn": (): string => "The side to move is written s or t.",
  "quiet-turns": (): string => "The turns since the last capture are a number from 0 to 40.",
  "too-many-pieces": (side: Side, count: number): string =>
    `The ${SIDE[side]} have ${number(count)} pieces, and a side has at most 16.`,
  other: (cause: string): string => `This cannot be read (${cause}).`,
};
