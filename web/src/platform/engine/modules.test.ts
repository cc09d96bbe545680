import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { START } from "../rules/rules";
import { tablesFor } from "./tables";

const TWO_AGAINST_ONE = "3/3/5/2T2/5/2S2/2S2/3/3 s 0";

async function load(kind) {
  // The glue holds one module, so each needs a copy of it.
  vi.resetModules();
  const { Engine, initSync } = await import("./engine-glue");
  initSync({ module: readFileSync(new URL(`engine-${kind}.wasm`, import.meta.url)) });
  return new Engine();
}

const fileOf = ({ name }) => readFileSync(new URL(name, import.meta.url));
const namesFor = (position) => tablesFor(position).map(({ mover, other }) => `${mover}v${other}`);

test.each(["simd", "portable"])("the %s module plays both Zens", async (kind) => {
  const engine = await load(kind);
  expect(engine.zenMove(START, ["c4-c5"], "calm", 1, 0)).toBe("c6xc4");
  expect(engine.zenMove("3/3/5/2T2/5/2S2/2S2/1S1/3 s 0", [], "master", 1, 30)).toBe("c4-c5");
  expect(() => engine.zenMove("3/3/5/5/5/2S2/5/3/3 t 0", [], "master", 1, 30)).toThrow("over");
});

test("only the tables that play can lead to are wanted", () => {
  expect(namesFor(START)).toEqual([]);
  expect(namesFor(TWO_AGAINST_ONE)).toEqual(["1v1", "1v2", "2v1"]);
  expect(namesFor("TTT/3/5/5/5/5/5/3/SSS s 0").join(" ")).toBe("1v1 1v2 1v3 2v1 2v2 2v3 3v1 3v2");
});

test("the tables give their verdict, and a damaged one takes them all away", async () => {
  const engine = await load("simd");
  const verdict = () => engine.analyse(TWO_AGAINST_ONE, [], 1, 1000).ending;
  const tables = tablesFor(TWO_AGAINST_ONE);
  expect(verdict()).toBeNull();
  for (const table of tables) engine.addTable(table.mover, table.other, fileOf(table));
  expect(verdict()).toMatchObject({ winner: "soldiers" });

  const damaged = fileOf(tables[1]);
  damaged[damaged.length - 1] ^= 1;
  expect(() => engine.addTable(1, 2, damaged)).toThrow("checksum");
  expect(verdict()).toBeNull();
});

test("the tables' draw is not given where repetition forces a win", async () => {
  const engine = await load("simd");
  const [shutIn, free] = ["3/3/5/5/5/5/2S2/3/1T1 s 0", "3/3/5/T4/5/4S/5/3/3 s 0"];
  for (const table of tablesFor(free)) engine.addTable(table.mover, table.other, fileOf(table));
  expect(engine.analyse(free, [], 1, 10_000).ending).toMatchObject({ winner: null });
  expect(engine.analyse(shutIn, [], 1, 10_000)).toMatchObject({
    ending: null,
    lines: [{ evaluation: { leader: "soldiers", certain: true } }],
  });
});
