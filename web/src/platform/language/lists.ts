// Lists that are joined by words.

import { t } from "./catalogue";

type Join = (pair: { first: string; second: string }) => string;

function joined(items: readonly string[], join: Join): string {
  return items.slice(1).reduce((first, second) => join({ first, second }), items[0] ?? "");
}

/** "c5 or d4" */
export const either = (items: readonly string[]): string => joined(items, t().lists.or);

/** "c6, then e6" */
export const inOrder = (items: readonly string[]): string => joined(items, t().lists.next);
