/* tslint:disable */
/* eslint-disable */

import type * as api from "../api/types";
import type { Pieces, Point, Side } from "../geometry";
export type Reason = api.Outcome["reason"];
type Move = string;
type Position = string;
type Text<T> = T;


/**
 * A game's course.
 */
export interface Replayed {
    /**
     * The start, and the position after each move.
     */
    positions: Text<Position>[];
    outcome: Outcome | null;
}

/**
 * A position, part of the way through a move.
 */
export interface Inspected {
    pieces: Pieces;
    turn: Text<Side>;
    turnsToDraw: number;
    mustCapture: boolean;
    /**
     * The points that may come next. Before a piece is picked, the pieces that can move.
     */
    next: Text<Point>[];
    /**
     * The move, once the path is a whole one.
     */
    move: Text<Move> | null;
}

/**
 * The end of a game.
 */
export interface Outcome {
    winner: Text<Side> | null;
    reason: Text<Reason>;
}

/**
 * When a turn is overdue, and how the game then ends.
 */
export interface Deadline {
    /**
     * Counted from the start of the turn.
     */
    afterMs: number;
    outcome: Outcome;
}


/**
 * The deadline of a side's turn, which began with `game_ms` on its clock.
 */
export function deadline(side: string, game_ms: number, played: number): Deadline;

/**
 * The milliseconds on each clock at the start. Fails unless the minutes are one of the four.
 */
export function gameTime(minutes: number): number;

/**
 * A position after a piece has gone along a path, with which a legal move must begin.
 */
export function inspect(position: string, path: readonly Point[]): Inspected;

/**
 * The milliseconds allowed for the move that follows `played` others.
 */
export function moveLimit(played: number): number;

/**
 * The positions that a game passes through, and the outcome as the board decides it.
 */
export function replay(start: string, moves: readonly Move[]): Replayed;

/**
 * The outcome if a side gives up after these moves.
 */
export function resignation(start: string, moves: readonly Move[], side: string): Outcome;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly deadline: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly gameTime: (a: number, b: number) => void;
    readonly inspect: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly moveLimit: (a: number) => number;
    readonly replay: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly resignation: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly __wbindgen_export: (a: number, b: number) => number;
    readonly __wbindgen_export2: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_export3: (a: number, b: number, c: number) => void;
    readonly __wbindgen_add_to_stack_pointer: (a: number) => number;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
