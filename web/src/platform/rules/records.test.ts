import { readFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { loadRecords, readLine, readRecords, writePosition, writeRecord } from "./records";
import { START } from "./rules";

const DUEL = "3/3/5/2T2/5/2S2/5/3/3 t 0";
const read = (text, encoding = "utf8") => readRecords(Buffer.from(text, encoding));

beforeAll(async () => {
  const module = readFileSync(new URL("records.wasm", import.meta.url));
  const fetch = vi.fn().mockRejectedValueOnce(new Error("offline"));
  vi.stubGlobal("fetch", fetch.mockResolvedValue(new Response(module)));
  await expect(loadRecords()).rejects.toThrow("offline");
  await loadRecords();
});

test("a written record is read back, whatever its names hold", async () => {
  const outcome = { winner: "soldiers", reason: "resigned" };
  const tags = { Soldiers: 'মিতা "the \\ bold"', T3rminators: "two\nFEN lines" };
  const text = await writeRecord({ start: DUEL, moves: ["c6-b6"], outcome }, tags);
  expect(text).toContain('[Termination "resigned"]');
  expect(read(text).games).toEqual([
    {
      number: 1,
      programs: [],
      start: DUEL,
      moves: ["c6-b6"],
      soldiers: tags.Soldiers,
      t3rminators: "two FEN lines",
      date: null,
      result: outcome,
      annotated: null,
      unplayable: [],
    },
  ]);
});

test("a record as people save it equals the clean one", () => {
  const typed = "\ufeffClub night\r\n\r\n[Soldiers\u00a0“mita”]\r\n১. C4–C5 C6×C4 ২. c3:c5 *";
  expect(read(typed, "utf16le")).toEqual(read('[Soldiers "mita"] 1. c4-c5 c6xc4 2. c3xc5 *'));
  expect(read(typed).games[0].moves).toEqual(["c4-c5", "c6xc4", "c3xc5"]);
});

test("a fault names its game, line and cause, and the other games are kept", () => {
  const { games, broken } = read("1. c4-c5 *\n\n1. b4-a5\nd6-d7\n1. d4-e5 *");
  expect(games.map(({ number }) => number)).toEqual([1, 3]);
  expect(broken).toEqual([
    { number: 2, fault: { at: 4, code: "occupied", facts: ["d6-d7", "d7"] } },
  ]);
});

test("a variation that cannot be played, and a comment that has no game, are told of", () => {
  expect(read("c4-c5 (c4-c3) *\n{lost}")).toMatchObject({
    games: [{ annotated: "1. c4-c5 {(c4-c3)} *\n", unplayable: [{ at: 1, code: "occupied" }] }],
    left_out: 2,
  });
});

test("a record as another program writes it gives its players and its result", () => {
  const tags = '[White "René"]\n[Black "?"]\n[FEN "startpos"]\n[Termination "time forfeit"]';
  const text = `% book: 1. b4-a5\n[Club night]\n${tags}\n1. c4-c5 ± c6xc4 = 2. c3xc5 +- 0-2\nThanks!`;
  expect(read(text, "latin1")).toMatchObject({
    broken: [],
    games: [
      {
        start: START,
        moves: ["c4-c5", "c6xc4", "c3xc5"],
        soldiers: "René",
        t3rminators: null,
        result: { winner: "t3rminators", reason: "time" },
      },
    ],
  });
});

test.each([
  ["*", "abandoned", { winner: null, reason: "abandoned" }],
  ["*", "forty-turns", null],
  ["1/2-1/2", "resigned", { winner: null, reason: null }],
  ["1-0", "normal", { winner: "soldiers", reason: null }],
])("the result %s by %s is read as %j", (result, reason, stated) => {
  expect(read(`[Termination "${reason}"] c4-c5 ${result}`).games[0].result).toEqual(stated);
});

test("a line is read up to its first fault", () => {
  expect(readLine("", "c4-c5 a6-a5 c3-c4")).toEqual({
    start: START,
    moves: ["c4-c5"],
    fault: { at: 2, code: "must-capture", facts: ["a6-a5"] },
  });
  expect(readLine(" ৩/৩/৫/২t২/৫/২s২/৫/৩/৩ T ০\n").start).toBe(DUEL);
  expect(readLine('"]\\/3 s 0').fault).toEqual({ at: 0, code: "rank-count", facts: [2] });
});

test("pieces are written as a position", () => {
  expect(writePosition({ c4: "soldiers", c6: "t3rminators" }, "t3rminators").position).toBe(DUEL);
});

test("the address that the manual gives as an example holds a legal line", () => {
  const manual = readFileSync(new URL("../../../../docs/analysis.md", import.meta.url), "utf8");
  const fields = new URLSearchParams(/^\/analysis\?(.*)$/m.exec(manual)[1]);
  const { moves, fault } = readLine(fields.get("position"), fields.get("moves"));
  expect([moves.length, fault]).toEqual([2, null]);
});
