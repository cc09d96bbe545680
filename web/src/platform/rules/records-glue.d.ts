/* tslint:disable */
/* eslint-disable */

import type * as api from "../api/types";
import type { Pieces, Point, Side } from "../geometry";
export type Reason = api.Outcome["reason"];
type Move = string;
type Position = string;
type Text<T> = T;


/**
 * A game up to its first fault.
 */
export interface ParsedLine {
    /**
     * A position, or no text for the usual start.
     */
    start: string;
    moves: Text<Move>[];
    /**
     * Its `at` is a turn, or 0 for the position.
     */
    fault: Fault | null;
}

/**
 * A game's number in its file, and its fault, whose `at` is a line of the file.
 */
export interface Broken {
    number: number;
    fault: Fault;
}

/**
 * A position, or why the pieces make none.
 */
export interface WrittenPosition {
    position: Text<Position> | null;
    fault: Fault | null;
}

/**
 * A record's text, or else the limit that it would pass.
 */
export interface WrittenParts {
    record: string | null;
    fault: Fault | null;
}

/**
 * A record, or else its fault.
 */
export interface ParsedParts {
    game: Recorded | null;
    parts: ["move" | "mark" | "comment" | "shape" | "open" | "close", string][];
    fault: Fault | null;
}

/**
 * A value that a fault's sentence needs.
 */
export type Fact = number | string | string[];

/**
 * How a record says that its game ended. With no winner it is a draw, unless it was abandoned.
 */
export interface StatedResult {
    winner: Text<Side> | null;
    reason: Text<Reason> | null;
}

/**
 * One game of a file.
 */
export interface Recorded {
    /**
     * Its number in the file, from 1.
     */
    number: number;
    /**
     * A position, or no text for the usual start.
     */
    start: string;
    moves: Text<Move>[];
    soldiers: string | null;
    t3rminators: string | null;
    /**
     * The sides that the record says a program played.
     */
    programs: Text<Side>[];
    date: string | null;
    result: StatedResult | null;
    /**
     * Its whole record, if it has variations or notes.
     */
    annotated: string | null;
    /**
     * Why some of its variations are kept as comments.
     */
    unplayable: Fault[];
}

/**
 * The end of a game.
 */
export interface Outcome {
    winner: Text<Side> | null;
    reason: Text<Reason>;
}

/**
 * The games of a file.
 */
export interface RecordFile {
    games: Recorded[];
    /**
     * The games that cannot be read.
     */
    broken: Broken[];
    /**
     * The line of a comment that stands below the last game.
     */
    left_out: number | null;
}

/**
 * What is wrong with some text. The catalogue's `faults` words each code from its facts.
 */
export interface Fault {
    /**
     * Where it is: a line or a turn.
     */
    at: number;
    code: string;
    facts: Fact[];
}


/**
 * A typed position and the moves from it, up to the first fault.
 */
export function readLine(position: string, moves: string): ParsedLine;

/**
 * Reads text that holds one game.
 */
export function readParts(record: string): ParsedParts;

/**
 * The games of a file that have moves or notes, and those that are broken.
 */
export function readRecords(file: Uint8Array | number[]): RecordFile;

/**
 * `record` with other parts. `parts` holds each one's kind and then its value.
 */
export function writeParts(record: string, parts: string[]): WrittenParts;

/**
 * The position with pieces on these points, and this side to move.
 */
export function writePosition(soldiers: string[], t3rminators: string[], turn: string): WrittenPosition;

/**
 * A game's record. `winner` and `reason` are for an end that the board does not decide.
 * `tags` holds each tag's name and then its value.
 */
export function writeRecord(start: string, moves: readonly Move[], winner: string | null | undefined, reason: string | null | undefined, tags: string[]): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly readLine: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly readParts: (a: number, b: number, c: number) => void;
    readonly readRecords: (a: number, b: number, c: number) => void;
    readonly writeParts: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly writePosition: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly writeRecord: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number) => void;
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
