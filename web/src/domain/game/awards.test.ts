import { afterEach, expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";
import { aboutToWin, COMEBACK, ROUT } from "../../../tests/won-games";

afterEach(() => vi.unstubAllGlobals());

const outcome = { winner: "soldiers", reason: "captured-all" };
const onDevice = { ...JSON.parse(aboutToWin("zen-duck")), moves: ROUT, outcome };
const onServer = {
  soldiers: { name: "mita" },
  t3rminators: { name: "rafi" },
  moves: ROUT,
  outcome,
};

async function visit(parts = {}) {
  const items = Object.entries(parts).map(([name, fields]) => [
    `guti.${name}`,
    JSON.stringify({ format: 1, ...fields }),
  ]);
  await newVisit(Object.fromEntries(items));
  return { ...(await import("./awards")), ...(await import("../player/progress/feats")) };
}

test("only a player's own whole games count", async () => {
  const { ownOnDevice, ownOnServer } = await visit();
  expect(ownOnDevice(onDevice)).toMatchObject({ side: "soldiers", level: "zen-duck" });
  const setUp = { start: "3/3/5/5/2T2/2S2/5/3/3 s 0" };
  for (const other of [{ opponent: "person" }, { given: 2 }, setUp, { outcome: null }]) {
    expect(ownOnDevice({ ...onDevice, ...other })).toBeNull();
  }
  expect(ownOnServer(onServer, "rafi")).toMatchObject({ side: "t3rminators", level: undefined });
  for (const watcher of ["tuli", undefined]) expect(ownOnServer(onServer, watcher)).toBeNull();
  expect(ownOnServer({ ...onServer, voided: true }, "mita")).toBeNull();
});

test("a first win earns a face, even after other badges, and nothing is new twice", async () => {
  const { award, ownOnDevice } = await visit({ feats: { done: ["chain-2", "bait"] } });
  const { feats, rewards } = award([ownOnDevice(onDevice)]);
  expect(feats).toEqual(expect.arrayContaining(["zen-duck/win", "first-win"]));
  expect(feats).not.toContain("chain-2");
  expect(rewards).toEqual(expect.arrayContaining(["face-13", "kantha"]));
  expect(award([ownOnDevice(onDevice)])).toEqual({ feats: [], rewards: [] });
});

test("a level that was beaten before there were stars has its first", async () => {
  const game = (level, result) => ({ id: level, level, result, at: 1 });
  const games = [game("zen-fox", "win"), game("zen-tiger", "draw")];
  const { starsAt, starCount, badgeCount } = await visit({ ladder: { games } });
  expect([starsAt("zen-fox"), starCount.value, badgeCount.value]).toEqual([["win"], 1, 1]);
});

test("games kept on the device count, unless damaged, and an unknown feat stays", async () => {
  const damaged = { ...onDevice, opponent: "zen-tiger", moves: COMEBACK.slice(1) };
  const { awardKeptGames, starsAt, feats } = await visit({
    "finished-games": { games: [onDevice, damaged] },
    feats: { done: ["from-a-later-release"] },
  });
  awardKeptGames();
  expect([starsAt("zen-duck").length, starsAt("zen-tiger").length]).toEqual([3, 0]);
  expect(feats.value).toContain("from-a-later-release");
});
