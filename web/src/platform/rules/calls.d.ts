// Made from crates/wasm by scripts/wasm-types. Do not edit.

import type { Point } from "../geometry";

export type Side = "soldiers" | "t3rminators";

export type Reason = "captured-all" | "blocked" | "repetition" | "forty-turns" | "time" | "move-time" | "abandoned" | "resigned";

/**
 * The contents of a file.
 */
export type Bytes = Uint8Array;

/**
 * The end of a game.
 */
export type Outcome = { winner: Side | null, reason: Reason, };

/**
 * The side of the piece on each point. It is written as an object, without the empty points.
 */
export type Pieces = Readonly<Partial<Record<Point, Side>>>;

/**
 * A game's course.
 */
export type Replayed = { 
/**
 * The start, and the position after each move.
 */
positions: Array<string>, outcome: Outcome | null, };

/**
 * A position, part of the way through a move.
 */
export type Inspected = { pieces: Pieces, turn: Side, turnsToDraw: number, mustCapture: boolean, 
/**
 * The points that may come next. Before a piece is picked, the pieces that can move.
 */
next: Array<Point>, 
/**
 * The move, once the path is a whole one.
 */
move: string | null, };

/**
 * When a turn is overdue, and how the game then ends.
 */
export type Deadline = { 
/**
 * Counted from the start of the turn.
 */
afterMs: number, outcome: Outcome, };

export interface RulesCalls {
  /** The positions that a game passes through, and the outcome as the board decides it. */
  replay(start: string | null, moves: ReadonlyArray<string>): Replayed;
  /** A position after a piece has gone along a path, with which a legal move must begin. */
  inspect(position: string | null, path: ReadonlyArray<Point>): Inspected;
  /** The outcome if a side gives up after these moves. */
  resignation(start: string | null, moves: ReadonlyArray<string>, side: Side): Outcome;
  /** The milliseconds on each clock at the start. Fails unless the minutes are one of the four. */
  game_time(minutes: number): number;
  /** The milliseconds allowed for the move that follows so many others. */
  move_limit(played: number): number;
  /** The deadline of a side's turn, which began with `game_ms` on its clock. */
  deadline(side: Side, game_ms: number, played: number): Deadline;
}

/**
 * A value that a fault's sentence needs.
 */
export type Fact = number | string | Array<string>;

/**
 * What is wrong with some text. The catalogue's `faults` words each code from its facts.
 */
export type Fault = { 
/**
 * Where it is: a line or a turn.
 */
at: number, code: string, facts: Array<Fact>, };

/**
 * The games of a file.
 */
export type RecordFile = { games: Array<Recorded>, 
/**
 * Its `at` is a line of the file.
 */
fault: Fault | null, };

/**
 * One game of a file.
 */
export type Recorded = { 
/**
 * Its number in the file, from 1.
 */
number: number, 
/**
 * A position, or no text for the usual start.
 */
start: string, moves: Array<string>, soldiers: string | null, t3rminators: string | null, date: string | null, result: StatedResult | null, };

/**
 * How a record says that its game ended. With no winner it is a draw, unless it was abandoned.
 */
export type StatedResult = { winner: Side | null, reason: Reason | null, };

/**
 * A game up to its first fault.
 */
export type ParsedLine = { 
/**
 * A position, or no text for the usual start.
 */
start: string, moves: Array<string>, 
/**
 * Its `at` is a turn, or 0 for the position.
 */
fault: Fault | null, };

/**
 * A position, or why the pieces make none.
 */
export type WrittenPosition = { position: string | null, fault: Fault | null, };

export interface RecordsCalls {
  /** The games of a file that have moves, up to its first fault. */
  read_records(file: Bytes): RecordFile;
  /** A game's record. `winner` and `reason` are for an end that the board does not decide. `tags` holds each tag's name and then its value. */
  write_record(start: string | null, moves: ReadonlyArray<string>, winner: Side | null, reason: Reason | null, tags: ReadonlyArray<string>): string;
  /** A typed position and the moves from it, up to the first fault. */
  read_line(position: string, moves: string): ParsedLine;
  /** The position with these pieces and this side to move. */
  write_position(soldiers: ReadonlyArray<Point>, t3rminators: ReadonlyArray<Point>, turn: Side): WrittenPosition;
}

/**
 * What a move threw away. A slip costs about a piece, and leaves the likely result as it was.
 */
export type Mistake = "winning-to-level" | "winning-to-losing" | "level-to-losing" | "slip";

/**
 * How good a position is.
 */
export type Evaluation = { 
/**
 * For the Soldiers, in hundredths of a piece. If it is `certain`, only its sign counts.
 */
lead: number, 
/**
 * The side that best play should make the winner.
 */
leader: Side | null, 
/**
 * Whether the leader wins by force, or by the endgame tables.
 */
certain: boolean, turnsToEnd: number | null, };

/**
 * The endgame tables' verdict.
 */
export type Ending = { winner: Side | null, 
/**
 * How many turns best play takes to the next capture or blockade.
 */
turns: number, };

/**
 * A line of play, and where it leads.
 */
export type BestLine = { evaluation: Evaluation, moves: Array<string>, };

/**
 * What a search found in one position.
 */
export type Analysis = { depth: number, 
/**
 * Best first.
 */
lines: Array<BestLine>, ending: Ending | null, };

/**
 * One position of a game, and the move that was played from it, if any was.
 */
export type Reviewed = { evaluation: Evaluation, ending: Ending | null, best: string | null, mistake: Mistake | null, };

/**
 * The size of the bench's search, and its time.
 */
export type Benchmark = { nodes: number, ms: number, };

export interface EngineCalls {
  /** A level's move in a game. Zen Master alone thinks by the clock, for so many milliseconds. */
  zen_move(start: string | null, moves: ReadonlyArray<string>, level: string, seed: number, think_ms: number): string;
  /** The best lines from a game's position, and what the tables say of it. */
  analyse(start: string | null, moves: ReadonlyArray<string>, lines: number, nodes: number): Analysis;
  /** Begins a game's review, and answers for its final position. */
  begin_review(start: string | null, moves: ReadonlyArray<string>, nodes: number): Reviewed;
  /** Answers for the position before the one that was reviewed last. */
  review_earlier(nodes: number): Reviewed;
  /** Takes in the table for so many pieces a side. If it is damaged, every table is dropped. */
  add_table(mover: number, other: number, file: Bytes): null;
  /** The search of `sholo-guti bench`, with the tables at hand. */
  bench(depth: number): Benchmark;
}
