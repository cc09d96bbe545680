import { studyText } from "virtual:text/study";
import { expect, test } from "vitest";
import { carelessGame, findingsOf } from "../../../../tests/reviews";
import {
  finalPosition,
  inspect,
  legalMoves,
  opponentOf,
  pathOf,
  replay,
} from "../../../platform/rules/rules";
import { causeOf } from "./cause";
import { wordCause } from "./cause-wording";

await studyText.load();

import { exchangeFrom } from "./exchange";

const MISTAKES = Array.from({ length: 100 }, (_, seed) => carelessGame(seed + 1)).flatMap(
  (game) => {
    const findings = findingsOf(game, 300);
    return game.moves.flatMap((played, turn) => {
      const before = { start: game.start, moves: game.moves.slice(0, turn) };
      const { mistake, best } = findings[turn];
      return mistake ? [{ before, played, better: best, reply: findings[turn + 1].best }] : [];
    });
  },
);

const EXPLAINED = MISTAKES.map((judged) => ({ ...judged, cause: causeOf(judged) })).filter(
  ({ cause }) => cause,
);

const after = (start, ...moves) => finalPosition({ start, moves });
const countOf = (position, side) =>
  Object.values(inspect(position).pieces).filter((piece) => piece === side).length;
const leadOf = (position, side) => countOf(position, side) - countOf(position, opponentOf(side));

/** The lead of `side` once the captures are over, if both sides choose theirs well. */
function settledLead(position, side) {
  const { mustCapture, turn } = inspect(position);
  if (!mustCapture) return leadOf(position, side);
  const leads = legalMoves(position).map((move) => settledLead(after(position, move), side));
  return turn === side ? Math.max(...leads) : Math.min(...leads);
}

/** Whether the side that is not to move could jump the piece on `point` by `jump`, were it to move. */
function threatens(position, jump, point) {
  const passed = position.replace(/ [st] /, (turn) => (turn === " s " ? " t " : " s "));
  const open = legalMoves(passed).some((move) => move.startsWith(jump.join("x")));
  return open && !inspect(passed, jump).pieces[point];
}

/** Holds each claim of a cause against the pieces on the board. */
function check({ before, played, better, cause }) {
  const { line, point, kind } = cause;
  const game = replay([...before.moves, ...line], before.start);
  const positions = game.positions.slice(before.moves.length);
  const [first, last] = [positions[0], positions.at(-1)];
  const side = inspect(first).turn;
  const other = opponentOf(side);
  const gone = (whose, from = first, to = last) => countOf(from, whose) - countOf(to, whose);
  const at = (turn, where) => inspect(positions[turn]).pieces[where];
  const jump = pathOf(line[1] ?? "").slice(0, 2);
  const expectTaken = (turn, whose) =>
    expect([at(turn, point), at(turn + 1, point) === whose]).toEqual([whose, false]);

  expect(line[0]).toBe(kind.startsWith("missed") ? better : played);
  if (kind === "repetition") return expect(game.outcome).toEqual({ winner: other, reason: kind });
  if (kind === "fortieth-turn") return expect(game.outcome.reason).toBe("forty-turns");
  if (kind === "missed-win") return expect(game.outcome.winner).toBe(side);
  if (kind === "missed-chain") {
    expect(gone(other)).toBe(cause.jumps);
    return expect(gone(other, first, after(first, played))).toBeLessThan(cause.jumps);
  }

  expect(inspect(last).mustCapture).toBe(false);
  if (kind === "missed-sacrifice") {
    expectTaken(1, side);
    expect([gone(other), gone(side)]).toEqual([cause.taken, cause.lost]);
    expect(cause.taken).toBeGreaterThan(cause.lost);
    return expect(settledLead(positions[1], side)).toBe(leadOf(last, side));
  }

  // The rest blame the played move for a loss, which no capture makes good and the better move avoids.
  expect(settledLead(positions[2], side)).toBe(leadOf(last, side));
  expect(settledLead(after(first, better), side)).toBeGreaterThan(leadOf(last, side));
  if (kind === "poor-exchange") {
    expect(cause.taken).toBeGreaterThan(0);
    return expect([gone(other), gone(side)]).toEqual([cause.taken, cause.lost]);
  }
  if (kind === "allowed-sacrifice") {
    expectTaken(2, other);
    expect(cause.taken).toBeGreaterThan(cause.lost);
    return expect([gone(side), gone(other, positions[1])]).toEqual([cause.taken, cause.lost]);
  }
  expect(gone(side)).toBeGreaterThan(gone(other));
  if (kind === "allowed-chain") return expect(gone(side, first, positions[2])).toBe(cause.jumps);
  expectTaken(1, side);
  expect(at(0, point)).toBe(kind === "exposed" ? undefined : side);
  if (kind === "exposed") return undefined;
  expect(threatens(first, jump, point)).toBe(kind === "left-open");
  return expect(at(0, jump[1])).toBe(kind === "unguarded" ? side : undefined);
}

test("every cause that is given in a hundred careless games is true on the board", () => {
  for (const explained of EXPLAINED) check(explained);
});

test("those games have every cause that wins or loses pieces, and most mistakes get one", () => {
  expect(EXPLAINED.map(({ cause }) => cause.kind)).toEqual(
    expect.arrayContaining([
      ...["missed-chain", "missed-sacrifice", "allowed-chain", "allowed-sacrifice"],
      ...["unguarded", "exposed", "left-open", "poor-exchange"],
    ]),
  );
  expect(EXPLAINED.length).toBeGreaterThan(Math.max(100, MISTAKES.length / 2));
});

/** The sentence for a mistake, once its cause has been checked. */
function sentence(start, moves, [played, better, reply = null], reader = null) {
  const judged = { before: { start, moves }, played, better, reply };
  const cause = causeOf(judged);
  if (cause) check({ ...judged, cause });
  return cause && wordCause(cause, inspect(finalPosition(judged.before)).turn, reader);
}

test.each([
  [
    "3/3/1T3/1T3/1S3/1SSS1/5/3/3 s 0",
    ["b4-a4", "d4-e4", "b6xb4"],
    "This left b5 unguarded. (b4-a4 b6xb4)",
  ],
  [
    "3/3/5/2T2/5/2S2/5/3/S2 s 0",
    ["c4-c5", "c4-c3", "c6xc4"],
    "This put the piece on c5 where it can be taken. (c4-c5 c6xc4)",
  ],
  [
    "3/3/T4/2T2/5/2S2/2S2/3/3 s 39",
    ["c4-b4", "c4-d4"],
    "This was the fortieth turn with no capture, which is a draw.",
  ],
  ["3/3/5/2T2/5/2S2/2S2/3/3 s 0", ["c4-b4", "c4-d4", "c6-c7"], null],
])("in %s, %j is explained as %s", (start, moves, expected) => {
  expect(sentence(start, [], moves)).toBe(expected);
});

test("a move that loses by repetition is told so", () => {
  const moves = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4".split(" ");
  expect(sentence("", moves, ["e5-d6", "e6-d6"])).toBe(
    "This brought about the same position a third time.",
  );
});

test("a win in one move is named", () => {
  expect(sentence("3/3/1S3/1T3/T4/S4/5/3/3 s 0", [], ["b7xb5", "a4xa6xc6", "a5xc5"])).toBe(
    "a4xa6xc6 would have won the game.",
  );
});

test("only the player who missed a chain is called you", () => {
  const missedBy = (reader) =>
    sentence("T2/3/5/1T3/T4/ST3/5/3/3 s 0", [], ["a4xc4", "a4xa6xc6", "a9-c9"], reader);
  expect(["soldiers", "t3rminators", null].map(missedBy)).toEqual([
    "You missed a chain of two.",
    "The Soldiers missed a chain of two.",
    "The Soldiers missed a chain of two.",
  ]);
});

test("an exchange with too many chains to try is given up", () => {
  expect(exchangeFrom("S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0")).toBeNull();
});
