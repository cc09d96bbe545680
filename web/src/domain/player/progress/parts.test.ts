import { expect, test } from "vitest";
import { randomFrom } from "../../../../tests/activity-world";
import { finalPosition, legalMoves, replay } from "../../../platform/rules/rules";
import { idOf, MOST_MISTAKES } from "./mistakes";
import { mergeParts, partsToSave } from "./parts";

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed + 1);
const MISTAKES = distinctMistakes(MOST_MISTAKES + 20);

function distinctMistakes(count) {
  const [found, random] = [new Map(), randomFrom(1)];
  const opening = replay([]).positions[0];
  for (let start = opening; found.size < count; ) {
    const answers = legalMoves(start);
    const played = answers[Math.floor(random() * answers.length)];
    const mistake = { start, prelude: [], played, goal: "level", answers, solved: false };
    if (played) found.set(idOf(mistake), mistake);
    start = played ? finalPosition({ start, moves: [played] }) : opening;
  }
  return [...found.values()];
}

/** Parts from these fields, as a device that had stored them would read them. */
function partsOf(fields) {
  const stored = Object.entries(fields).map(([name, value]) => [name, { format: 1, ...value }]);
  return mergeParts(Object.fromEntries(stored), {});
}

/** The ranges are small, so that two devices often overlap and tie. */
function anyParts(random, mistakes) {
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const runFrom = (first) => [first, first + below(3)];
  return partsOf({
    lessons: { done: some(4, () => `lesson ${below(6)}`) },
    puzzles: { done: some(9, () => `puzzle ${below(20)}`) },
    feats: { done: some(9, () => `a later feat ${below(20)}`) },
    "daily-puzzle": { runs: some(6, () => runFrom(1 + below(30))), seen: some(8, () => below(30)) },
    "puzzle-level": { level: pick(["easy", "hard", ""]), run: below(3) - 1, at: below(2) },
    mistakes: {
      mistakes: some(2 * mistakes.length, () => ({
        ...pick(mistakes),
        goal: pick(["win", "level"]),
        solved: random() < 0.2,
        at: below(20),
      })),
    },
    ladder: {
      games: some(30, () => below(60)).map((at) => ({
        id: `game ${at}`,
        level: "zen-fox",
        result: at % 3 ? "loss" : "win",
        at,
      })),
    },
  });
}

test.each(SEEDS)("a merge is the same either way round, and again: seed %i", (seed) => {
  const random = randomFrom(seed);
  const [one, other] = [anyParts(random, MISTAKES), anyParts(random, MISTAKES)];
  const merged = mergeParts(one, other);
  expect(mergeParts(other, one)).toEqual(merged);
  for (const again of [one, other, merged, {}]) expect(mergeParts(merged, again)).toEqual(merged);
  expect(partsToSave(merged, JSON.parse(JSON.stringify(merged)))).toEqual({});
});

test.each(SEEDS)("three devices merge in any order, and lose nothing: seed %i", (seed) => {
  const random = randomFrom(seed);
  const [a, b, c] = [1, 2, 3].map(() => anyParts(random, MISTAKES.slice(0, 12)));
  const merged = mergeParts(mergeParts(a, b), c);
  expect(mergeParts(a, mergeParts(b, c))).toEqual(merged);
  expect(deedsOf(merged)).toEqual(new Set([a, b, c].flatMap((parts) => [...deedsOf(parts)])));
});

function deedsOf({ lessons, puzzles, "daily-puzzle": days, mistakes, ladder, feats }) {
  const daysOf = ([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
  return new Set([
    ...(lessons?.done ?? []),
    ...(puzzles?.done ?? []),
    ...(feats?.done ?? []),
    ...(days?.runs.flatMap(daysOf) ?? []),
    ...(mistakes?.mistakes.flatMap((one) => [idOf(one), one.solved ? one.start : []].flat()) ?? []),
    ...(ladder?.games.filter(({ result }) => result === "win").map(({ id }) => id) ?? []),
  ]);
}

test("a streak that was made on two devices on alternate days joins up", () => {
  const solvedOn = (...days) =>
    days.map((day) => partsOf({ "daily-puzzle": { day } })).reduce(mergeParts);
  const merged = mergeParts(solvedOn(20901, 20903, 20905), solvedOn(20890, 20902, 20904));
  expect(merged["daily-puzzle"]).toMatchObject({
    runs: [
      [20890, 20890],
      [20901, 20905],
    ],
  });
});

test("a streak that the first release stored joins the earlier runs", () => {
  const onServer = partsOf({ "daily-puzzle": { runs: [[20800, 20896]] } });
  const merged = mergeParts(onServer, { "daily-puzzle": { format: 1, day: 20900, streak: 4 } });
  expect(merged["daily-puzzle"]).toMatchObject({ runs: [[20800, 20900]] });
});

test("the later level of puzzle stands, even if it is the easier", () => {
  const [hard, easy] = ["hard", "easy"].map((level, at) =>
    partsOf({ "puzzle-level": { level, at } }),
  );
  expect(mergeParts(hard, easy)).toEqual(easy);
  expect(mergeParts(hard, {})).toEqual(hard);
});

test("a mistake that was solved and dropped comes back only if it is made again", () => {
  const listed = (mistakes) => partsOf({ mistakes: { mistakes } });
  const all = MISTAKES.slice(0, MOST_MISTAKES + 1).map((mistake, at) => ({ ...mistake, at }));
  const phone = listed(all.with(7, { ...all[7], solved: true }));
  expect(phone.mistakes.mistakes).toEqual(all.toSpliced(7, 1));
  expect(mergeParts(phone, listed(all.slice(0, -1)))).toEqual(phone);
  const again = { ...all[7], at: 99 };
  expect(mergeParts(phone, listed([again])).mistakes.mistakes.at(-1)).toEqual(again);
});

test("a part or a format from a later release is never replaced, and a damaged part is", () => {
  const done = { done: ["step"] };
  const onServer = { lessons: { format: 2 }, puzzles: "damaged", trophies: { format: 1 } };
  const merged = mergeParts(partsOf({ lessons: done, puzzles: done }), onServer);
  expect(partsToSave(merged, onServer)).toEqual({ puzzles: { format: 1, ...done } });
});

test("the most that a player can do fits in the server's 128 KiB", () => {
  const many = (length, make) => Array.from({ length }, (_, n) => make(n));
  const now = 1_800_000_000_000;
  const game = (n) => ({
    id: `${now + n}`,
    level: `zen-level-${n % 11}`,
    result: ["win", "loss"][n % 2],
    at: now,
  });
  const most = partsOf({
    lessons: { done: many(50, (n) => `a-long-lesson-${n}`) },
    puzzles: { done: many(625, (n) => `${100_000 + n}`) },
    "daily-puzzle": { runs: many(3000, (n) => [20_000 + 2 * n, 20_000 + 2 * n]) },
    mistakes: {
      mistakes: MISTAKES.map((mistake) => ({ ...mistake, at: now })),
      retired: many(3000, (n) => ({ id: `${1_000_000 + n}`, at: now })),
    },
    ladder: { games: many(3000, game) },
    feats: { done: many(53, (n) => `zen-elephant/eight-left-${n}`) },
  });
  expect(JSON.stringify(most).length).toBeLessThan(128 * 1024);
});
