// What the engine says of positions and moves. `crates/wasm/src/engine/findings.rs` writes it.

import type { Side } from "../board/geometry";

export interface Evaluation {
  /** For the Soldiers, in hundredths of a piece. Unless it is `certain`, when only its sign counts. */
  lead: number;
  /** The side that best play should make the winner. */
  leader: Side | null;
  /** Whether the leader wins by force, or by the endgame tables. */
  certain: boolean;
  turnsToEnd: number | null;
}

/** The endgame tables' verdict, and the turns that best play takes to the next capture or blockade. */
export interface Ending {
  winner: Side | null;
  turns: number;
}

export interface BestLine {
  evaluation: Evaluation;
  moves: string[];
}

export interface Analysis {
  depth: number;
  /** Best first. */
  lines: BestLine[];
  ending: Ending | null;
}

/** A slip gives away about a piece, and leaves the likely result as it was. */
export type Mistake = "winning-to-level" | "winning-to-losing" | "level-to-losing" | "slip";

/** One position of a game, and the move that was played from it, if any was. */
export interface Reviewed {
  evaluation: Evaluation;
  ending: Ending | null;
  best: string | null;
  mistake: Mistake | null;
}
