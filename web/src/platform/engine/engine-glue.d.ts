/* tslint:disable */
/* eslint-disable */

import type * as api from "../api/types";
import type { Pieces, Point, Side } from "../geometry";
export type Reason = api.Outcome["reason"];
type Move = string;
type Position = string;
type Text<T> = T;


/**
 * A line of play, and where it leads.
 */
export interface BestLine {
    evaluation: Evaluation;
    moves: Text<Move>[];
}

/**
 * Every move of a position, best first.
 */
export type Choices = Choice[];

/**
 * How good a position is.
 */
export interface Evaluation {
    /**
     * For the Soldiers, in hundredths of a piece. If it is `certain`, only its sign counts.
     */
    lead: number;
    /**
     * The side that best play should make the winner.
     */
    leader: Text<Side> | null;
    /**
     * Whether the leader wins by force, or by the endgame tables.
     */
    certain: boolean;
    turnsToEnd: number | null;
}

/**
 * One more move that a review has judged.
 */
export interface Step {
    turn: number;
    reviewed: Reviewed;
    /**
     * What could have been played, if this is one of the moments that mattered.
     */
    choices: Choices | null;
    /**
     * Whether another moment may follow.
     */
    seeksMoments: boolean;
}

/**
 * One position of a game, and the move that was played from it, if any was.
 */
export interface Reviewed {
    evaluation: Evaluation;
    ending: Ending | null;
    best: Text<Move> | null;
    mark: "mistake" | "slip" | "good" | null;
    /**
     * What a mistake threw away.
     */
    change: "winning-to-level" | "winning-to-losing" | "level-to-losing" | null;
    reason: Explanation | null;
}

/**
 * The end of a game.
 */
export interface Outcome {
    winner: Text<Side> | null;
    reason: Text<Reason>;
}

/**
 * The endgame tables' verdict.
 */
export interface Ending {
    winner: Text<Side> | null;
    /**
     * How many turns best play takes to the next capture or blockade.
     */
    turns: number;
}

/**
 * The size of the bench's search, and its time.
 */
export interface Benchmark {
    nodes: number;
    ms: number;
}

/**
 * What a search found in one position.
 */
export interface Analysis {
    depth: number;
    /**
     * Best first.
     */
    lines: BestLine[];
    ending: Ending | null;
}

/**
 * Why a move was bad. The engine's `Reason` says what each field is.
 */
export interface Explanation {
    cause: "repetition" | "fortieth-turn" | "missed-win" | "missed-chain"
    | "missed-sacrifice" | "missed-gain" | "exposed" | "unguarded" | "left-open" | "allowed-chain"
    | "poor-exchange" | "allowed-sacrifice" | "later-loss" | "allowed-win" | "allowed-draw";
    point: Text<Point> | null;
    taken: number;
    lost: number;
    line: Text<Move>[];
}

export interface Choice {
    /**
     * The move, and its punishment or its reward.
     */
    line: Text<Move>[];
    /**
     * Whether it is about as good as the best.
     */
    good: boolean;
    /**
     * Whether it keeps the best move's likely result.
     */
    keepsResult: boolean;
    prospect: "losing" | "level" | "winning";
}


/**
 * The engine, with what it keeps between calls.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes in the table for so many pieces a side. If it is damaged, every table is dropped.
     */
    addTable(mover: number, other: number, file: Uint8Array | number[]): void;
    /**
     * The best lines from a game's position, and what the tables say of it.
     */
    analyse(start: string, moves: readonly Move[], lines: number, nodes: number): Analysis;
    /**
     * Begins a game's review, and answers for its final position. Only tests give `nodes`.
     */
    beginReview(start: string, moves: readonly Move[], reader: Side | null, nodes?: number | null): Reviewed;
    /**
     * The search of `sholo-guti bench`, with the tables at hand.
     */
    bench(depth: number): Benchmark;
    /**
     * Every move of a game's position, and what comes of it. Only tests give `nodes`.
     */
    choices(start: string, moves: readonly Move[], nodes?: number | null): Choices;
    constructor();
    /**
     * Judges one more move of the review.
     */
    reviewNext(): Step;
    /**
     * A level's move in a game. Zen Master alone thinks by the clock, for so many milliseconds.
     */
    zenMove(start: string, moves: readonly Move[], level: string, seed: number, think_ms: number): string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_addTable: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly engine_analyse: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => void;
    readonly engine_beginReview: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => void;
    readonly engine_bench: (a: number, b: number, c: number) => void;
    readonly engine_choices: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly engine_new: () => number;
    readonly engine_reviewNext: (a: number, b: number) => void;
    readonly engine_zenMove: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => void;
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
