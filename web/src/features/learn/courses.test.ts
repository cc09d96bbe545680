import { expect, test } from "vitest";
import { COURSES, nextStage, STAGES } from "./courses";
import { LESSONS } from "./lessons";
import { TRAP_LESSONS } from "./traps";

const namesOf = (stages) => stages.map(({ name }) => name);
const nextAfter = (done) => nextStage((name) => done.includes(name))?.name;

test("no two stages share an address", () => {
  expect(new Set(namesOf(STAGES)).size).toBe(STAGES.length);
});

test("the next stage is the first gap, and the second course follows the rules", () => {
  expect(nextAfter([])).toBe("step");
  expect(nextAfter(["step", "chain"])).toBe("capture");
  expect(nextAfter(namesOf(LESSONS))).toBe("opening");
  expect(nextAfter(namesOf(STAGES))).toBeUndefined();
});

test("a player who finished every course before the traps came has only those left", () => {
  const [traps, others] = [namesOf(TRAP_LESSONS), COURSES.filter(({ name }) => name !== "traps")];
  const done = namesOf(others.flatMap(({ stages }) => stages));
  expect(nextAfter(done)).toBe(traps[0]);
  expect(nextAfter([...done, ...traps])).toBeUndefined();
});

test("a player who skipped the rules is sent back to them only at the end", () => {
  expect(nextAfter(["opening"])).toBe("strong-points");
  expect(nextAfter(namesOf(STAGES.slice(LESSONS.length)))).toBe("step");
});
