// The record that was opened last. It outlasts its page, so that Back returns to its list of games.

import { signal } from "@preact/signals";
import { SIDES } from "../../../board/geometry";
import type { Recorded, RecordFile } from "../../../rules/calls";
import type { Played } from "../../../rules/rules";
import type { Names } from "../Players";

export const typed = signal("");
export const opened = signal<RecordFile | "tooLarge" | "unreadable" | null>(null);
/** The game that was picked from it. An address holds no names, so its review finds them here. */
export const picked = signal<Recorded | null>(null);

export function namesIn(record: Recorded): Names {
  const named = SIDES.filter((side) => record[side]?.trim());
  return Object.fromEntries(named.map((side) => [side, { name: record[side] }]));
}

export function namesOf({ start, moves }: Played): Names {
  const record = picked.peek();
  return record?.start === start && record.moves.join() === moves.join() ? namesIn(record) : {};
}
