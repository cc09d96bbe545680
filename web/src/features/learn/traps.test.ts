import { expect, test } from "vitest";
import { isRight, solverOf } from "../../domain/task/task";
import { finalPosition, inspect, jumpsOf, legalMoves } from "../../platform/rules/rules";
import { bookMoves } from "../study/book/book";
import { TRAPS } from "../study/public/traps";
import { TRAP_LESSONS } from "./traps";

const after = (moves) => finalPosition({ start: "", moves });
const choices = (moves) => legalMoves(after(moves));
const rightOnes = (task, moves) => choices(moves).filter((move) => isRight(task, moves, move));

test("each trap has a lesson under its name", () => {
  const namesOf = (all) => new Set(all.map(({ name }) => name));
  expect(namesOf(TRAP_LESSONS)).toEqual(namesOf(TRAPS));
});

test.each(TRAP_LESSONS)("$name is sprung by every move that does as its text asks", (lesson) => {
  const [task] = lesson.exercises;
  const { prelude, line } = task;
  const count = jumpsOf(line.at(-1));
  const landing = lesson.name === "empty-corner" ? "a3" : "";
  const takes = (move) => jumpsOf(move) >= count && move.endsWith(landing);
  const isFree = (move) => !inspect(after([...prelude, move])).mustCapture;
  const givesOne = (move) =>
    choices([...prelude, move]).every(
      (reply) => jumpsOf(reply) === 1 && choices([...prelude, move, reply]).some(takes),
    );
  expect(rightOnes(task, prelude)).toEqual(choices(prelude).filter(count > 1 ? givesOne : isFree));
  if (count === 1) return;
  for (const moves of [line, ...(task.alternatives ?? [])]) {
    const last = [...prelude, ...moves.slice(0, 2)];
    expect(rightOnes(task, last)).toEqual(choices(last).filter(takes));
  }
});

test.each(TRAP_LESSONS)("$name is avoided by all that the book does not fault", (lesson) => {
  const task = lesson.exercises[1];
  const safe = bookMoves(after(task.prelude)).filter(({ verdict }) => verdict !== "loses");
  expect(rightOnes(task, task.prelude).sort()).toEqual(safe.map(({ move }) => move).sort());
});

test.each(TRAP_LESSONS)("$name closes on a learner who walks into it", ({ name, exercises }) => {
  const task = exercises[1];
  const trap = TRAPS.find((one) => one.name === name && `${one.approach}` === `${task.prelude}`);
  expect(task.punish(after([...trap.approach, trap.mistake]))).toEqual(trap.punishment);
});

test("a mistake on the other wing is punished on that wing", () => {
  const { prelude, punish } = TRAP_LESSONS[0].exercises[1];
  expect(punish(after([...prelude, "d6-d5"]))).toEqual(["c5xe5"]);
});

test("the learner has the side that each text names", () => {
  const sides = TRAP_LESSONS.map(({ exercises }) => exercises.map((one) => solverOf(one)[0]));
  expect(sides.map((pair) => pair.join("")).join(" ")).toBe("st tt ts ts ts st");
});
