// What the analysis board opens with: a board that was kept, or else the game in its address.

import { boardFor, kept, newId } from "../../../domain/studies/boards";
import { SIDES } from "../../../platform/geometry";
import type { Fault, ParsedLine } from "../../../platform/rules/calls";
import { type ReadRecord, readLine, readRecord } from "../../../platform/rules/records";
import { START } from "../../../platform/rules/rules";
import { studiedIn, viewpointIn } from "../public/address";
import { type Players, type Studied, writtenName } from "../public/studied";
import type { Opening } from "./explorer";
import { find, treeOf } from "./tree";

export interface Opened extends Opening {
  id: string;
  query: string;
  given: ReadRecord;
  /** An address tells more of them than a record does. */
  players: Players;
}

/** `entry` is what the entry in the browser's history says of its board. */
export function open(query: string, entry: unknown): Opened | { line: ParsedLine; fault: Fault } {
  const board = boardFor(query, entry);
  const asked = new URLSearchParams(query);
  const resumes = board && !asked.has("moves") && !asked.has("position");
  const fields = resumes ? new URLSearchParams(board.latest) : asked;
  const line = readLine(fields.get("position") ?? START, fields.get("moves") ?? "");
  if (line.fault) return { line, fault: line.fault };

  const game = studiedIn(fields, line);
  const { turn, bottom } = viewpointIn(fields);
  const stored = board && readRecord(board.record);
  // A line that has since been deleted, or could not be stored, opens on a board of its own.
  const fits =
    stored &&
    "game" in stored &&
    stored.game.start === game.start &&
    find(treeOf(stored.parts), game.moves).length === game.moves.length;
  const given = fits ? stored : readRecord(recordOf(game));
  if (!("game" in given)) return { line, fault: given };
  return {
    id: fits ? board.id : newId(),
    query: fits ? board.opened : query,
    given,
    players: game.players,
    moves: game.moves.slice(0, turn),
    bottom,
    engineOn: !kept.latest().engineOff,
  };
}

const WINS = { soldiers: "1-0", t3rminators: "0-1" };

/** Rough, but the reader takes it. */
function recordOf({ start, moves, players, result }: Studied): string {
  const isDraw = result && result.reason !== "abandoned";
  const verdict = result?.winner ? WINS[result.winner] : isDraw ? "1/2-1/2" : "*";
  const [Soldiers, T3rminators] = SIDES.map((side) => writtenName(players[side]));
  const ending = { Result: verdict, Termination: result?.reason };
  const tags = Object.entries({
    Variant: "T-3 Sholo Guti",
    Soldiers,
    T3rminators,
    ...ending,
    FEN: start,
  })
    .filter(([, value]) => value)
    .map(([name, value]) => `[${name} ${JSON.stringify(value)}]`);
  return [...tags, ...moves, verdict].join("\n");
}
