import { expect, test } from "vitest";
import { frameAt, historyOf } from "../../../domain/game/frames";
import { reactionOf } from "./reaction";

function after(moves, outcome = null) {
  const played = moves ? moves.split(" ") : [];
  const frame = frameAt(historyOf(played), { turn: played.length, jumps: 0 });
  const turn = played.length % 2 ? "t3rminators" : "soldiers";
  return { frame, turn, played: played.length, outcome };
}

const frameOf = (pieces, trail = [], taken = []) => ({
  frame: { pieces, trail, taken },
  turn: "soldiers",
  played: 30,
  outcome: null,
});

test("Zen says hello, thinks on its turn, and is calm on the player's", () => {
  expect(reactionOf("t3rminators", after(""))).toEqual({ mood: "calm", line: "hello" });
  expect(reactionOf("t3rminators", after("b4-a5"))).toEqual({ mood: "thinking" });
  expect(reactionOf("soldiers", after("b4-a5"))).toEqual({ mood: "calm" });
});

test("a capture that the player could make changes nothing until it is made", () => {
  expect(reactionOf("soldiers", after("c4-c5"))).toEqual({ mood: "calm" });
  expect(reactionOf("soldiers", after("c4-c5 c6xc4"))).toEqual({ mood: "wincing" });
  expect(reactionOf("t3rminators", after("c4-c5 c6xc4"))).toEqual({ mood: "glad" });
});

test("Zen praises the player's chain, and cheers them on after its own", () => {
  const chain = frameOf({ c7: "soldiers", a9: "t3rminators" }, ["c3", "c5", "c7"], ["c4", "c6"]);
  expect(reactionOf("t3rminators", chain)).toEqual({ mood: "amazed", line: "praise" });
  expect(reactionOf("soldiers", chain)).toEqual({ mood: "glad", line: "cheer" });
});

test("Zen is worried from three pieces behind", () => {
  const two = { a3: "soldiers", b3: "soldiers", c3: "soldiers", a9: "t3rminators" };
  expect(reactionOf("t3rminators", frameOf(two)).mood).toBe("calm");
  expect(reactionOf("t3rminators", frameOf({ ...two, d3: "soldiers" })).mood).toBe("worried");
});

test.each([
  [{ winner: "soldiers", reason: "resigned" }, "dizzy", "lost"],
  [{ winner: "t3rminators", reason: "time" }, "glad", "won"],
  [{ winner: null, reason: "forty-turns" }, "glad", "drawn"],
  [{ winner: null, reason: "abandoned" }, "calm", undefined],
])("at the end %o Zen is %s", (outcome, mood, line) => {
  expect(reactionOf("t3rminators", after("b4-a5", outcome))).toEqual({ mood, line });
});
