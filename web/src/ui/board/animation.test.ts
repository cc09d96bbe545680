import { expect, test } from "vitest";
import { track } from "./animation";

const before = track([], { c4: "soldiers", c5: "t3rminators", a9: "t3rminators" });
const [jumper, victim, bystander] = before;

test("a jump slides the same sprite and fades the jumped one", () => {
  expect(track(before, { c6: "soldiers", a9: "t3rminators" })).toEqual([
    { ...jumper, point: "c6", motion: "jumped" },
    { ...victim, motion: "taken" },
    bystander,
  ]);
});

test("backing out brings the jumped piece back", () => {
  const jumped = track(before, { c6: "soldiers", a9: "t3rminators" });
  const back = track(jumped, { c4: "soldiers", c5: "t3rminators", a9: "t3rminators" });
  expect(back.map(({ point, motion }) => `${point} ${motion}`)).toEqual([
    "c4 stepped",
    "a9 still",
    "c5 still",
  ]);
});

test("drawing the same pieces again does not cut an animation short", () => {
  const jumped = track(before, { c6: "soldiers", a9: "t3rminators" });
  expect(track(jumped, { c6: "soldiers", a9: "t3rminators" })).toBe(jumped);
});
