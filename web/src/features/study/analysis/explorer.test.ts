import { readFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { keepBoard, kept } from "../../../domain/studies/boards";
import { loadRecords, readRecord } from "../../../platform/rules/records";
import { Explorer } from "./explorer";
import { nameOf } from "./keys";
import { open } from "./opening";
import { Pen } from "./pen";
import { STEPS } from "./steps";

vi.mock("../fair-play", () => ({ engineAllowed: { value: false } }));
vi.mock("../../../domain/game/finished", () => ({}));

const GAME = "1. c4-c5 (1. b4-a5 d6-e5 (1... b6-c5)) (1. d4-e5) 1... c6xc4 0-1\n";

const explore = (text, moves = "") =>
  new Explorer(readRecord(text), { moves: moves.split(" "), bottom: "soldiers", engineOn: false });

beforeAll(async () => {
  const module = readFileSync(new URL("../../../platform/rules/records.wasm", import.meta.url));
  vi.stubGlobal("fetch", async () => new Response(module));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("document", { hidden: true });
  await loadRecords();
});

test("an edit keeps every other note, a move that is given twice, and the result", () => {
  const text = `[Event "x"]\n\n{a} 1. c4-c5? $14 {b &#123;} {[%cal Gc4c5]} ({or} 1. c4-c5 c6xc4) 1-0\n`;
  const board = explore(text, "c4-c5 c6xc4");
  expect(board.path.value).toEqual([1, 0]);
  board.type({ comment: "}" });
  expect(board.record.value.replace(/\s+/g, " ")).toBe(
    text.replace("c6xc4", "c6xc4 {&#125;}").replace(/\s+/g, " "),
  );
});

test("a variation is promoted one level at a time, and the result goes with the main line", () => {
  const board = explore(GAME, "b4-a5 b6-c5");
  board.promote();
  expect(board.record.value).toBe(GAME.replace("d6-e5 (1... b6-c5)", "b6-c5 (1... d6-e5)"));
  board.promote();
  expect(board.record.value).toBe(
    "1. b4-a5 (1. c4-c5 c6xc4) (1. d4-e5) 1... b6-c5 (1... d6-e5) *\n",
  );
  expect(board.shown.value.moves).toEqual(["b4-a5", "b6-c5"]);
});

test("a deletion is undone, and so is a whole comment at once", () => {
  const board = explore(GAME, "b4-a5");
  for (const comment of ["h", "hi"]) board.type({ comment });
  board.remove();
  expect(board.record.value).toBe("1. c4-c5 (1. d4-e5) 1... c6xc4 0-1\n");
  board.undo();
  expect(board.branch.value.comment).toBe("hi");
  board.undo();
  expect([board.record.value, board.canUndo.value]).toEqual([GAME, false]);
});

test("an edit that would pass a limit is refused with its cause, and changes nothing", () => {
  const board = explore(GAME);
  board.type({ comment: "ক".repeat(200_001) });
  expect([board.record.value, board.notice.value.code]).toEqual([GAME, "too-many-notes"]);
});

test.each([
  ["enter", [], [1]],
  ["enter", [1], [1, 1]],
  ["enter", [0], [0]],
  ["leave", [1, 0], []],
  ["leave", [1, 1], [1]],
  ["below", [2], [0]],
  ["above", [0], [2]],
  ["last", [1], [1, 0]],
])("the step %s from %j leads to %j", (step, from, to) => {
  expect(STEPS[step](explore(GAME).tree.value, from)).toEqual(to);
});

test("a shape that is drawn again changes its colour, or else goes", () => {
  const board = explore(GAME);
  const pen = new Pen(board);
  for (const point of ["a3", "c5", "c4", "c4"]) pen.tap(point);
  pen.draw("a3", "c5", "R");
  expect(board.branch.value.shapes).toEqual(["Gc4", "Ra3c5"]);
  pen.draw("c4", "c4");
  expect(board.branch.value.shapes).toEqual(["Ra3c5"]);
});

test.each([
  [{ key: "J", shiftKey: true }, "Shift+j"],
  [{ key: "J" }, "j"],
  [{ key: "$", shiftKey: true }, "$"],
  [{ key: "ক", code: "KeyJ" }, "j"],
  [{ key: "f", metaKey: true }, "Ctrl+f"],
  [{ key: "ArrowLeft", altKey: true }, "Alt+ArrowLeft"],
])("the press %j is the key %s", (press, name) => {
  expect(nameOf(press)).toBe(name);
});

test("an address opens the board that had its line, and any other line a new one", () => {
  keepBoard({
    id: "old",
    record: GAME,
    opened: "moves=c4-c5+c6xc4",
    latest: "moves=b4-a5+b6-c5&turn=1",
  });
  expect(open("", undefined)).toMatchObject({ id: "old", moves: ["b4-a5"] });
  expect(open("moves=c4-c5+c6xc4&turn=0", undefined)).toMatchObject({ id: "old", moves: [] });
  expect(open("moves=d4-e5", "old")).toMatchObject({ id: "old", moves: ["d4-e5"] });
  for (const [query, entry] of [["moves=d4-e5"], ["", "new"], ["moves=e4-e5", "old"]]) {
    expect(open(query, entry).given.game.annotated).toBeNull();
  }
  const { game } = open("moves=c4-c5&soldiers=%22%5D%5C&winner=none", undefined).given;
  expect(game).toMatchObject({ soldiers: '"]\\', result: { winner: null, reason: null } });
});

test("only the latest boards are kept, and a browser that stores none says so", () => {
  for (const id of "abcdef")
    expect(keepBoard({ id, record: GAME, opened: "", latest: "" })).toBe(false);
  expect(kept.latest().boards.map(({ id }) => id)).toEqual([..."fedcb"]);
});
