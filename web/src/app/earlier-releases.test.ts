// What earlier releases kept in players' browsers. Every later release must open it whole.

import { expect, test } from "vitest";
import { newVisit } from "../../tests/new-visit";

const PROGRESS = {
  "guti.lessons": '{"format":1,"done":["step","capture"]}',
  "guti.puzzles": '{"format":1,"done":["bb0926","05e7a6"]}',
  "guti.daily-puzzle": '{"format":1,"day":20900,"streak":4}',
};

const GAMES = [
  '{"format":1,"began":1798184000000,"opponent":"zen-master","side":"t3rminators","start":"",' +
    '"moves":["c4-c5","c6xc4","c3xc5"],"given":0,"minutes":15,' +
    '"clock":{"soldiers_ms":898391.7000000002,"t3rminators_ms":887204.0999999996,' +
    '"move_ms":113350.29999999981},"outcome":null,"facing":false}',
  '{"format":1,"began":1798184000001,"opponent":"zen-calm","side":"soldiers",' +
    '"start":"3/3/5/2T2/5/2S2/2S2/3/3 s 0","moves":["c4-b4","c6-c7"],"given":2,"minutes":null,' +
    '"clock":null,"outcome":{"winner":null,"reason":"abandoned"},"facing":true}',
  '{"format":1,"began":1798184000002,"opponent":"person","side":"soldiers","start":"",' +
    '"moves":["b4-a5","d6-e5"],"given":0,"minutes":10,' +
    '"clock":{"soldiers_ms":0,"t3rminators_ms":590000,"move_ms":0},' +
    '"outcome":{"winner":"t3rminators","reason":"time"},"facing":true}',
];

async function visitWith(items) {
  await newVisit(items);
  (await import("../domain/player/earlier-release")).openEarlierStorage();
}

test.each(GAMES)("a game on the device opens: %#", async (text) => {
  await visitWith({ "guti.local-game": text });
  const { loadLegalGame } = await import("../domain/game/local-set-up");
  expect(loadLegalGame(text.includes("zen") ? "zen" : "person")).toEqual(JSON.parse(text));
});

test("lessons, puzzles and the streak open, and go on from where they were", async () => {
  await visitWith({ ...PROGRESS });
  const { LESSONS, learnt } = await import("../features/learn/lessons");
  const { PUZZLES, solved } = await import("../features/puzzles/puzzles");
  const { solveOn, streakOn } = await import("../features/puzzles/public/daily");
  expect(LESSONS.map(({ name }) => name).filter(learnt.has)).toEqual(["step", "capture"]);
  expect(PUZZLES.map(({ id }) => id).filter(solved.has)).toEqual(["bb0926", "05e7a6"]);
  expect(streakOn(20901)).toBe(4);
  solveOn(20901);
  expect(streakOn(20901)).toBe(5);
});
