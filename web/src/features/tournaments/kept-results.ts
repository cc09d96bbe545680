// A tournament's unsent results in the device's storage, which its tabs share.

import { draftOf, keepDraft, RESULTS } from "../../domain/site/drafts";
import type { BoardResult } from "../../platform/api/types";
import { listOf } from "../../platform/storage/stored";

export interface Result {
  round: number;
  board: number;
  /** Null clears the board's result. */
  result: BoardResult | null;
}

export function isSameBoard(one: Result, other: Result): boolean {
  return one.round === other.round && one.board === other.board;
}

/** The server refuses a result that it does not know, so only the shape is checked here. */
export function keptResults(id: string): Result[] {
  return listOf(draftOf(RESULTS + id)).flatMap((kept) => {
    const { round, board, result } = Object(kept);
    const isResult = result === null || typeof result === "string";
    const isSound = [round, board].every(Number.isInteger) && isResult;
    return isSound ? [{ round, board, result: result as Result["result"] }] : [];
  });
}

export function isKept(id: string, one: Result): boolean {
  return keptResults(id).some((kept) => isSameBoard(kept, one) && kept.result === one.result);
}

export function keepResult(id: string, one: Result): void {
  keepDraft(RESULTS + id, [...elsewhere(id, one), one]);
}

/** A later tap on the same board stays. */
export function dropResult(id: string, one: Result): void {
  if (!isKept(id, one)) return;
  const rest = elsewhere(id, one);
  keepDraft(RESULTS + id, rest.length > 0 ? rest : undefined);
}

function elsewhere(id: string, one: Result): Result[] {
  return keptResults(id).filter((kept) => !isSameBoard(kept, one));
}
