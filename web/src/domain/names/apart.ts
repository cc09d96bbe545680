// The names as they will be entered: each one fit for the server, and no two alike.

import { hasPhone, tidy } from "./cell";
import type { Line } from "./read";

export const MOST_LETTERS = 60;

export interface Entered {
  name: string;
  /** What was added to tell it from another. */
  mark: string;
  fault: "empty" | "long" | "phone" | undefined;
}

const keyOf = (name: string): string => tidy(name).toLowerCase();

export function toldApart(lines: Pick<Line, "name" | "roll">[], taken: string[]): Entered[] {
  const used = new Set(taken.map(keyOf));
  const counts = new Map<string, number>();
  const namesakes = taken.map((name) => name.replace(/ \(\p{Nd}+\)$/u, ""));
  for (const key of [...namesakes, ...lines.map(({ name }) => name)].map(keyOf)) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  const claim = (name: string, mark: string): boolean => {
    const key = keyOf(`${name} ${mark}`);
    return !used.has(key) && Boolean(used.add(key));
  };
  // These go first, so that no "(2)" takes the place of somebody's roll number.
  const marks = lines.map(({ name, roll }) => {
    const mark = roll && counts.get(keyOf(name)) !== 1 ? `(${roll})` : "";
    return claim(name, mark) ? mark : undefined;
  });
  const next = new Map<string, number>();
  const count = (name: string): string => {
    let number = next.get(name) ?? 2;
    while (!claim(name, `(${number})`)) number += 1;
    next.set(name, number);
    return `(${number})`;
  };

  return lines.map((line, index) => {
    const bare = tidy(line.name);
    if (!bare) return { name: "", mark: "", fault: "empty" };
    const mark = marks[index] ?? count(bare);
    const name = `${bare} ${mark}`.trim();
    const fault = hasPhone(bare) ? "phone" : [...name].length > MOST_LETTERS ? "long" : undefined;
    return { name, mark, fault };
  });
}
