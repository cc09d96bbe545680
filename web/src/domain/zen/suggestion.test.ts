import { expect, test } from "vitest";
import { readLadder } from "../player/progress/ladder";
import { leadingLevels, offerAfter, suggestedLevel } from "./suggestion";

const RESULTS = { W: "win", L: "loss", D: "draw" };

/** `chick:W duck:LL` is a win against Zen Chick, and then two losses to Zen Duck. */
function recordOf(text) {
  const games = [...text.matchAll(/(\w+):(\w+)/g)].flatMap(([, name, results]) =>
    [...results].map((letter) => ({ level: `zen-${name}`, result: RESULTS[letter] })),
  );
  return readLadder({ games: games.map((game, at) => ({ ...game, id: `${at}`, at })) });
}

test.each([
  ["a newcomer starts at the bottom", "", "chick"],
  ["a win leads one up", "chick:W", "duck"],
  ["two losses change nothing", "rabbit:W calm:LL", "calm"],
  ["three losses in a row lead one down", "rabbit:W calm:LLL", "rabbit"],
  ["the easier level gets three tries too", "rabbit:W calm:LLL rabbit:LL", "rabbit"],
  ["a win leads back up", "rabbit:W calm:LLL rabbit:W", "calm"],
  ["draws stay", "rabbit:W calm:DDDD", "calm"],
  ["a draw ends a run of losses", "rabbit:W calm:LLDL", "calm"],
  ["a win far up is followed", "chick:W heron:W", "elephant"],
  ["a win far down costs nothing", "fox:W chick:W", "heron"],
  ["losing to a higher level costs nothing", "duck:W rabbit:LL master:LLL", "rabbit"],
  ["nothing is below the bottom", "chick:LLLLLL", "chick"],
  ["nothing is above the top", "master:WW", "master"],
  ["a level of a later release is passed over", "duck:W owl:WLLL", "rabbit"],
  ["a place outlasts the latest games", `fox:W heron:${"D".repeat(30)}`, "heron"],
  ["an old win far down costs nothing", `tiger:W chick:W master:${"D".repeat(25)}`, "master"],
  ["nor do many", `fox:W chick:${"W".repeat(25)}`, "heron"],
  [
    "a lucky win does not come back when its losses are old",
    `fox:W heron:LLL fox:LLL otter:LLL calm:W deer:${"D".repeat(25)}`,
    "deer",
  ],
])("%s", (_, games, level) => {
  expect(suggestedLevel(recordOf(games))).toBe(`zen-${level}`);
});

test.each([
  ["fox:W", { level: "zen-heron", is: "harder" }],
  ["master:W", null],
  ["rabbit:W calm:D", null],
  ["rabbit:W calm:LL", null],
  ["rabbit:W calm:LLL", { level: "zen-rabbit", is: "easier" }],
  ["rabbit:W calm:LLLL", { level: "zen-rabbit", is: "easier" }],
  ["chick:W master:LLL", { level: "zen-duck", is: "easier" }],
  ["rabbit:W master:LL calm:L", null],
  ["chick:LLL", null],
  ["owl:W", null],
])("after %s the offer is %j", (games, offer) => {
  const record = recordOf(games);
  expect(offerAfter(record, record.games.at(-1).id)).toEqual(offer);
});

test("an offer follows from its own game, and one that does not count has none", () => {
  const record = recordOf("duck:W rabbit:LLL");
  expect(offerAfter(record, "0")).toEqual({ level: "zen-rabbit", is: "harder" });
  expect(offerAfter(record, "set-up")).toBeNull();
});

test("Calm and Master always lead, and no level comes twice", () => {
  expect(leadingLevels("zen-fox", "zen-calm")).toEqual(["zen-calm", "zen-fox", "zen-master"]);
});
