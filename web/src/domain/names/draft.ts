// A list of names as far as it has been typed and mended.

import { draftOf } from "../site/drafts";
import type { Column } from "./read";

export type Change = { name?: string; leftOut?: "byHand" | undefined };

export interface Draft {
  text: string;
  column?: Column | undefined;
  /** By the line that each is made to. */
  changes: Record<string, Change>;
}

export const EMPTY: Draft = { text: "", changes: {} };

/** JSON would drop the `undefined` that takes a line back in, so that is stored as null. */
export function storable({ changes, ...rest }: Draft): unknown {
  const entries = Object.entries(changes).map(([line, change]) => [
    line,
    "leftOut" in change ? { ...change, leftOut: change.leftOut ?? null } : change,
  ]);
  return rest.text ? { ...rest, changes: Object.fromEntries(entries) } : undefined;
}

export function restored(name: string): Draft {
  const { text, column, changes } = Object(draftOf(name));
  if (typeof text !== "string") return EMPTY;
  const entries = Object.entries(Object(changes)).map(([line, kept]) => [line, changeOf(kept)]);
  return {
    text,
    column: column === "all" || Number.isInteger(column) ? column : undefined,
    changes: Object.fromEntries(entries),
  };
}

function changeOf(kept: unknown): Change {
  const { name, leftOut } = Object(kept);
  return {
    ...(typeof name === "string" && { name }),
    ...(leftOut !== undefined && { leftOut: leftOut ? "byHand" : undefined }),
  };
}
