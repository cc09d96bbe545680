import { expect, test } from "vitest";
import { engine } from "../../../tests/engine";
import { replay } from "../../platform/rules/rules";
import { DRILLS } from "./drills";

test.each(DRILLS)("$name is a forced win, which best play carries out", ({ start }) => {
  const moves = [];
  const best = () => engine("analyse", start, moves, 1, 50_000).lines[0];
  expect(best().evaluation).toMatchObject({ leader: "soldiers", certain: true });
  while (!replay(moves, start).outcome) moves.push(best().moves[0]);
  expect(replay(moves, start).outcome.winner).toBe("soldiers");
});
