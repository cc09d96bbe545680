import { beforeEach, expect, test, vi } from "vitest";
import { pathOf } from "../../platform/rules/rules";
import { Attempt } from "./attempt";

const SACRIFICE = {
  start: "T2/3/1T3/3TT/5/4S/1S2S/3/3 t 0",
  prelude: ["a9-c9"],
  line: ["e4-e5", "e6xe4", "e3xe5xc7xa7"],
};

function begin(task) {
  const attempt = new Attempt(task);
  vi.runAllTimers();
  const enter = (move) => pathOf(move).forEach(attempt.entry.tap);
  function play(move) {
    enter(move);
    vi.runAllTimers();
  }
  return { attempt, enter, play, moves: () => attempt.history.value.moves.join(" ") };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});

test("right moves are answered, until the line ends", () => {
  const { attempt, play, moves } = begin(SACRIFICE);
  play("e4-e5");
  expect([moves(), attempt.end.value]).toEqual(["a9-c9 e4-e5 e6xe4", null]);
  play("e3xe5xc7xa7");
  expect(attempt.end.value).toBe("solved");
});

test("a wrong move is punished and taken back, and nothing can be played meanwhile", () => {
  const { attempt, enter, moves } = begin({ ...SACRIFICE, punish: () => ["d6-d5"] });
  const shown = [];
  attempt.history.subscribe((history) => shown.push(history.moves.join(" ")));
  enter("b3-b4");
  enter("e4-e5");
  vi.runAllTimers();
  expect(shown).toEqual(["a9-c9", "a9-c9 b3-b4", "a9-c9 b3-b4 d6-d5", "a9-c9"]);
  expect([moves(), attempt.miss.value, attempt.open.value]).toEqual(["a9-c9", "costly", true]);
});

test("a chain by another path to the same result is right", () => {
  const start = "T2/3/5/1T3/T1T2/ST3/5/3/3 s 0";
  const { attempt, play } = begin({ start, prelude: [], line: ["a4xa6xc6xc4xa4"] });
  play("a4xc4xc6xa6xa4");
  expect(attempt.end.value).toBe("solved");
});

test("hints go further each time, and start afresh at the next move", () => {
  const { attempt, play } = begin(SACRIFICE);
  const helps = [1, 2, 3].map(() => {
    attempt.hint();
    return attempt.help.value;
  });
  play("e4-e5");
  expect([...helps, attempt.help.value]).toEqual(["piece", "move", "move", "none"]);
});

test("the solution plays itself from where the solver is, and does not count as solving", () => {
  const { attempt, play, moves } = begin(SACRIFICE);
  play("e4-e5");
  attempt.showSolution();
  vi.runAllTimers();
  expect([moves(), attempt.end.value]).toEqual(["a9-c9 e4-e5 e6xe4 e3xe5xc7xa7", "shown"]);
});
