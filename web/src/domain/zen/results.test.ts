import { expect, test } from "vitest";
import { START } from "../../platform/rules/rules";
import { ladder, winsAt } from "../player/progress/ladder";
import { deviceResult, recordResults, serverResult } from "./results";

const WON = { winner: "soldiers", reason: "captured-all" };
const CALLED_OFF = { winner: null, reason: "abandoned", cause: "called-off" };

const onServer = {
  id: "abc",
  started_at: "1970-01-01T00:00:05Z",
  soldiers: { name: "mita", level: null },
  t3rminators: { name: "Zen Fox", computer: true, level: "zen-fox" },
  outcome: WON,
};
const onDevice = {
  began: 7,
  opponent: "zen-fox",
  side: "soldiers",
  start: START,
  given: 0,
  outcome: WON,
};

test.each([
  ["win", WON],
  ["loss", { winner: "t3rminators", reason: "resigned" }],
  ["draw", { winner: null, reason: "forty-turns" }],
])("a %s counts, on the server and on the device", (result, outcome) => {
  const counted = { level: "zen-fox", result, at: 5000 };
  expect(serverResult({ ...onServer, outcome }, "mita")).toEqual({ id: "abc", ...counted });
  expect(deviceResult({ ...onDevice, outcome }, 5000)).toEqual({ id: "device-7", ...counted });
});

test.each([
  ["is live", { outcome: null }, "mita"],
  ["was called off", { outcome: CALLED_OFF }, "mita"],
  ["was only watched", {}, "rafi"],
  ["a stranger watched", {}, undefined],
  ["was against a bot", { t3rminators: { name: "robi", computer: true, level: null } }, "mita"],
  ["was against a person with a level's name", { t3rminators: { name: "Zen Fox" } }, "mita"],
])("a game on the server that %s does not count", (_, fields, player) => {
  expect(serverResult({ ...onServer, ...fields }, player)).toBeNull();
});

test.each([
  ["has no result", { outcome: { winner: null, reason: "abandoned" } }],
  ["began from a position", { start: "3/3/5/2T2/2S2/5/5/3/3 s 0" }],
  ["began after given moves", { given: 2 }],
  ["was between two people", { opponent: "person" }],
])("a game on the device that %s does not count", (_, fields) => {
  expect(deviceResult({ ...onDevice, ...fields }, 5000)).toBeNull();
});

test("a game that is seen again leaves the record untouched", () => {
  recordResults([serverResult(onServer, "mita"), null]);
  const first = ladder.current.value;
  recordResults([serverResult(onServer, "mita")]);
  expect(ladder.current.value).toBe(first);
  expect(winsAt(first, "zen-fox")).toBe(1);
});
