// The endgame tables, each fetched only when a game comes near to it.

import { SIDES } from "../geometry";
import { download, once } from "../rules/download";
import { inspect } from "../rules/rules";
import { rejectOnAbort } from "./engine";
import type { Thread } from "./thread";

const ADDRESSES = import.meta.glob<string>("../../../../crates/engine/data/*.table", {
  query: "?url",
  import: "default",
  eager: true,
});

const TABLES = Object.entries(ADDRESSES).map(([name, address]) => {
  const [mover = 0, other = 0] = /(\d)v(\d)\.table$/.exec(name)?.slice(1).map(Number) ?? [];
  return { name, mover, other, fetch: once(() => download(address)) };
});

type Table = (typeof TABLES)[number];

/** One capture away from the largest tables. */
const NEAR_PIECES = 6;

/** Every table that play can lead to, if the position is near enough to need any. */
export function tablesFor(position: string): Table[] {
  const pieces = Object.values(inspect(position).pieces);
  if (pieces.length > NEAR_PIECES) return [];
  const counts = SIDES.map((side) => pieces.filter((piece) => piece === side).length);
  return TABLES.filter(
    ({ mover, other }) =>
      Math.max(mover, other) <= Math.max(...counts) &&
      Math.min(mover, other) <= Math.min(...counts),
  );
}

/**
 * Gives the thread all of `tables` or none, and says which. Those that take longer than
 * `timeoutMs` go on loading, for a later call.
 */
export async function loadTables(
  thread: Thread,
  tables: readonly Table[],
  timeoutMs: number,
  stop: AbortSignal,
): Promise<boolean> {
  const missing = tables.filter(({ name }) => !thread.tables.has(name));
  const fetched = Promise.all(missing.map(async (table) => ({ table, body: await table.fetch() })));
  const late = new Promise<null>((resolve) => setTimeout(resolve, timeoutMs, null));
  const files = await rejectOnAbort(Promise.race([fetched.catch(() => null), late]), stop);
  if (!files) return false;
  // It is never stopped half way, which would leave the search an ending without its sequels.
  const never = new AbortController().signal;
  try {
    for (const { table, body } of files) {
      await thread.call(never, "addTable", table.mover, table.other, body);
      thread.tables.add(table.name);
    }
    return true;
  } catch {
    // The engine drops every table when one is damaged.
    thread.tables.clear();
    return false;
  }
}
