// The parts that text is fetched in. `people:search.label` is in `people`, and `game.over` in `main`.

import type { Entries, Entry } from "./po.ts";

export const MAIN = "main";
/** The server's, which no page fetches. */
export const PREVIEW = "preview";

/** The entries of a part, nested by the names in their keys. */
export type Group = Map<string, Group | Entry>;

export function partsOf(entries: Entries): Map<string, Group> {
  const parts = new Map<string, Group>();
  for (const entry of entries.values()) {
    const [path = "", part = MAIN] = entry.key.split(":").reverse();
    const group = parts.get(part) ?? new Map();
    parts.set(part, group);
    place(entry, group, path.split("."));
  }
  return parts;
}

function place(entry: Entry, group: Group, [name = "", ...rest]: string[]): void {
  const inner = group.get(name) ?? (rest.length > 0 ? new Map() : entry);
  group.set(name, inner);
  if (inner === entry) return;
  if (inner instanceof Map && rest.length > 0) place(entry, inner, rest);
  else
    throw new Error(`text/en.po: at ${entry.key}, "${name}" is both a text and a group of them.`);
}

/** The group as an object or its type, with what `write` gives for each entry. */
export function objectOf(group: Group, write: (entry: Entry) => string, indent = ""): string {
  const lines = [...group].map(([name, inner]) => {
    const value = inner instanceof Map ? objectOf(inner, write, `${indent}  `) : write(inner);
    return `${indent}  ${/^\w+$/.test(name) ? name : `"${name}"`}: ${value},\n`;
  });
  return `{\n${lines.join("")}${indent}}`;
}

/**
 * Whether the part's module gives a `LazyText`. The others give their `sources`: the main text is
 * what sets the language, and the service worker has no language of its own.
 */
export const isLazy = (part: string): boolean => part !== MAIN && part !== "pushed";
