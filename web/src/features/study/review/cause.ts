// Why a move was a mistake, as far as the rules alone can show it.

import { frameAlong } from "../../../domain/game/frames";
import type { Point } from "../../../platform/geometry";
import type { Outcome } from "../../../platform/rules/calls";
import {
  finalPosition,
  inspect,
  jumpsOf,
  type Played,
  pathOf,
  replay,
} from "../../../platform/rules/rules";
import { exchangeFrom } from "./exchange";

/** A flawed move, with what the engine found before and after it. */
interface JudgedMove {
  /** The game up to the move. */
  before: Played;
  played: string;
  better: string;
  /** The opponent's best answer to the move that was played. */
  reply: string | null;
}

type Finding =
  | { kind: "repetition" | "fortieth-turn" | "missed-win" }
  | { kind: "missed-chain" | "allowed-chain"; jumps: number }
  | { kind: "unguarded" | "exposed" | "left-open"; point: Point }
  /** The counts are for the side that gives the piece on `point`. */
  | { kind: "missed-sacrifice" | "allowed-sacrifice"; point: Point; taken: number; lost: number }
  | { kind: "poor-exchange"; taken: number; lost: number };

/** What went wrong, and the line that shows it, which starts with the played or the better move. */
export type Cause = Finding & { line: readonly string[] };

/** Some moves and the captures that must follow. The counts are for the side that moves first. */
interface Sequel {
  line: readonly string[];
  /** The position before each move of the line, and the last. */
  positions: readonly string[];
  taken: number;
  lost: number;
  outcome: Outcome | null;
}

/** The cause of a mistake, or null unless the better move plainly ends with more than the played one. */
export function causeOf({ before, played, better, reply }: JudgedMove): Cause | null {
  const side = inspect(finalPosition(before)).turn;
  const ended = outcomeAfter(before, [played]);
  if (ended?.reason === "repetition") return { kind: "repetition", line: [played] };
  if (outcomeAfter(before, [better])?.winner === side) {
    return { kind: "missed-win", line: [better] };
  }
  if (ended?.reason === "forty-turns") return { kind: "fortieth-turn", line: [played] };
  if (ended || !reply) return null;

  const actual = sequelOf(before, [played, reply]);
  const missed = sequelOf(before, [better]);
  if (!actual || !missed || gainOf(missed) <= gainOf(actual)) return null;
  if (missed.outcome && missed.outcome.winner !== side) return null;
  if (jumpsOf(better) > Math.max(jumpsOf(played), 1)) {
    return { kind: "missed-chain", jumps: jumpsOf(better), line: [better] };
  }
  const [gain, loss] = [missedSacrifice(missed), lossIn(actual)];
  return gainOf(missed) > -gainOf(actual) ? (gain ?? loss) : (loss ?? gain);
}

function outcomeAfter({ start, moves }: Played, line: readonly string[]): Outcome | null {
  return replay([...moves, ...line], start).outcome;
}

function sequelOf({ start, moves }: Played, first: readonly string[]): Sequel | null {
  const begun = replay([...moves, ...first], start);
  const captures = begun.outcome ? [] : exchangeFrom(begun.positions.at(-1) as string);
  if (!captures) return null;
  const line = [...first, ...captures];
  const { positions, outcome } = replay([...moves, ...line], start);
  const jumpsBy = (parity: number): number =>
    line.reduce((sum, move, turn) => sum + (turn % 2 === parity ? jumpsOf(move) : 0), 0);
  const [taken, lost] = [jumpsBy(0), jumpsBy(1)];
  return { line, positions: positions.slice(moves.length), taken, lost, outcome };
}

function gainOf({ taken, lost }: Sequel): number {
  return taken - lost;
}

/** The point of the first piece that the capture at `turn` of a line takes. */
function firstVictim({ line, positions }: Sequel, turn: number): Point {
  const jump = pathOf(line[turn] as string).slice(0, 2);
  return frameAlong(positions[turn] as string, jump).taken[0] as Point;
}

function missedSacrifice(missed: Sequel): Cause | null {
  const { line, taken, lost } = missed;
  if (jumpsOf(line[0] as string) > 0 || taken <= lost) return null;
  return { kind: "missed-sacrifice", point: firstVictim(missed, 1), taken, lost, line };
}

/** How the played move loses pieces, if it does. */
function lossIn(actual: Sequel): Cause | null {
  const { line, taken, lost } = actual;
  const [played, reply] = line as [string, string];
  if (jumpsOf(reply) === 0) {
    const given = taken - jumpsOf(played);
    if (lost <= given) return null;
    const point = firstVictim(actual, 2);
    return { kind: "allowed-sacrifice", point, taken: lost, lost: given, line };
  }
  if (jumpsOf(played) > 0) {
    return lost >= taken ? { kind: "poor-exchange", taken, lost, line } : null;
  }
  if (lost <= taken) return null;
  // The first capture is not the whole story if as much is taken back at once.
  if (jumpsOf(reply) <= jumpsOf(line[2] ?? "")) return { kind: "poor-exchange", taken, lost, line };
  const [from, to] = pathOf(played);
  const point = firstVictim(actual, 1);
  if (point !== to && pathOf(reply)[1] === from) return { kind: "unguarded", point, line };
  if (jumpsOf(reply) > 1) return { kind: "allowed-chain", jumps: jumpsOf(reply), line };
  return { kind: point === to ? "exposed" : "left-open", point, line };
}
