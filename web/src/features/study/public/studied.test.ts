import { readFileSync } from "node:fs";
import { studyText } from "virtual:text/study";
import { expect, test, vi } from "vitest";
import { keepFinished } from "../../../domain/game/finished";
import { loadRecords, readRecords } from "../../../platform/rules/records";
import { fieldsOf, studiedIn } from "./address";
import { wordResult } from "./result";
import { ownSide, playersNamed, readersSide, studiedOf } from "./studied";

await studyText.load();

const OPEN = { start: "", moves: ["c4-c5", "c6xc4", "c3xc5"] };
const WON_BY_T3RMINATORS = { start: "3/3/5/2T2/5/2S2/5/3/3 s 0", moves: ["c4-c5", "c6xc4"] };

const studied = (query, game = OPEN) => studiedIn(new URLSearchParams(query), game);
const named = (soldiers, t3rminators) => playersNamed((side) => ({ soldiers, t3rminators })[side]);

test("an address keeps the players and the result", () => {
  const game = {
    ...OPEN,
    players: named("মিতা & co", "Zen Calm"),
    result: { winner: "t3rminators", reason: "time" },
  };
  expect(studied(fieldsOf(game))).toEqual(game);
  expect(game.players.t3rminators.computer).toBe(true);
});

test("an address keeps a seat's level, and a name alone gives none", () => {
  const players = { soldiers: { name: "Zen Fox", computer: true, level: "zen-fox" } };
  expect(studied(fieldsOf({ ...OPEN, players, result: null })).players).toEqual(players);
  expect(studied("soldiers=Zen+Fox").players.soldiers.level).toBeUndefined();
});

test("a bot keeps its label in an address, and a person of the same name gets none", () => {
  const players = {
    soldiers: { name: "robi", computer: true },
    t3rminators: { name: "robi", computer: false },
  };
  expect(studied(fieldsOf({ ...OPEN, players, result: null })).players).toEqual(players);
  expect(named("robi (computer)", "robi")).toEqual(players);
});

test.each([
  ["winner=t3rminators&reason=resigned", "The T3rminators won", "The Soldiers resigned."],
  ["winner=soldiers&reason=time", "The Soldiers won", "The T3rminators ran out of time."],
  ["winner=soldiers", "The Soldiers won", "The record does not say how it ended."],
  ["winner=none&reason=resigned", "Draw", "The record does not say how it ended."],
  ["winner=none&reason=abandoned", "Game called off", "The game ended with no result."],
])("an end off the board, %s, is told as it is stated", (query, winner, reason) => {
  expect(wordResult(studied(query))).toEqual({ winner, reason, disputed: false });
});

test("a game with no stated end has no result, unless the board decides one", () => {
  expect(wordResult(studied("winner=nobody&reason=resigned"))).toBeNull();
  for (const query of ["", "winner=t3rminators"]) {
    expect(wordResult(studied(query, WON_BY_T3RMINATORS))).toEqual({
      winner: "The T3rminators won",
      reason: "The last Soldier was captured.",
      disputed: false,
    });
  }
});

test("a result that the board contradicts, or never reaches, gets a warning", () => {
  for (const [query, stated] of [
    ["winner=soldiers", "The Soldiers won"],
    ["winner=none", "Draw"],
  ]) {
    expect(wordResult(studied(query, WON_BY_T3RMINATORS))).toEqual({
      winner: "The T3rminators won",
      reason: `The record says “${stated}”, but the board decides otherwise.`,
      disputed: true,
    });
  }
  expect(wordResult(studied("winner=soldiers&reason=blocked")).disputed).toBe(true);
});

test.each([
  ["rafi", "Mita", "mita", "t3rminators"],
  ["Zen Master", null, undefined, "t3rminators"],
  ["rafi", "Zen Calm", "mita", "soldiers"],
  ["Zen Calm", "Zen Master", "Zen Calm", null],
  ["rafi", "robi (computer)", "robi", "t3rminators"],
  [null, null, undefined, null],
])("between %s and %s, %s played %s", (soldiers, t3rminators, reader, side) => {
  expect(readersSide(named(soldiers, t3rminators), reader)).toBe(side);
});

test("a side is the reader's own by their name, or with no name if they played it here", () => {
  const t3rminators = { name: "Zen Calm", computer: true };
  const moves = ["c4-c5", "c6xc4"];
  const named = { soldiers: { name: "Mita" }, t3rminators };
  expect(
    ["mita", "rafi", undefined].map((reader) => ownSide({ players: named, moves }, reader)),
  ).toEqual(["soldiers", null, null]);
  const nameless = { players: { t3rminators }, moves };
  expect(ownSide(nameless, undefined)).toBeNull();
  keepFinished([{ began: 1, moves, given: 0 }]);
  expect(ownSide(nameless, undefined)).toBe("soldiers");
  expect(ownSide({ players: {}, moves }, "mita")).toBeNull();
});

test("a bot has its label in the site's own record", async () => {
  const record =
    '[Soldiers "mita"]\n[T3rminators "robi"]\n[T3rminatorsType "program"]\n\n1. c4-c5 *';
  const module = readFileSync(new URL("../../../platform/rules/records.wasm", import.meta.url));
  vi.stubGlobal("fetch", async () => new Response(module));
  await loadRecords();
  const { games } = readRecords(new TextEncoder().encode(record));
  expect(studiedOf(games[0]).players).toEqual({
    soldiers: { name: "mita", computer: false },
    t3rminators: { name: "robi", computer: true },
  });
});

test("an address holds neither a pupil's name nor one from a tournament", () => {
  const players = {
    soldiers: { name: "Mita Roy", pupil: true },
    t3rminators: { name: "rafi", alias: "Rafi Ahmed" },
  };
  const fields = fieldsOf({ ...OPEN, players, result: null });
  expect([fields.soldiers, fields.t3rminators]).toEqual(["", "rafi"]);
});
