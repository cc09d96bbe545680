// Whole legal games, found by random play, that between them earn every badge.

const movesOf = (text) => text.split(/\s+/);

/** The Soldiers take all sixteen with their twentieth move. */
export const ROUT = movesOf(
  `d4-e5 c6-c5 c4xc6 c7xc5 e5xc7xa5 a6-b6 b4xd6 d7xd5 a5xc7 c8xc6 b3-b4 a7-b6 b4-b3 c6-c7 e3-d4
  c9-c8 d4xd6 e7xc5 a4-a5 c7-d6 a5xc7xe5xe7 a9-c9 d3-e3 c5-d6 e7xc5 b8-c7 b3-b4 b7-b6 c5xa7 c8-b8
  b4-c4 c7-b7 a7xc7xa9 c9-c8 a9-b8 e9-c9 b8-a9 c8-b8 a9xe9xc7xa9`,
);

/** The T3rminators win from behind, with a chain of six. */
export const COMEBACK = movesOf(
  `d4-c5 b6xd4 d3xd5 d6xd4 e3xc5 c7-d6 c5xc7xe5 d8-c7 c3-d3 b7-b6 e5-d5 c7-b7 a4-a5 a6xa4 a3xa5xc7
  c8xc6 d3-d4 e6-e5 e4xe6 e7xe5xc5xc3xa3xc5xe3 b2-c3 b8-c7 c3-d4 e3xc5 a1-b2 d7-e7 c2-c3 e7-e6
  c3-d4 c5xe3 b2-a1 c7-d7 a1-b2 c6-d6 c1-a1 d7-e7 e1-c1 e3-e4 d2-c3 e7-d7 c3-b3 b7-c7 c1-e1 e6-e7
  b3-b4 a7-a6 b4-c5 d6xb4 b2-c3 b4xd2 e1xc3 e7-e6 c3-b2 e6-d6 a1-c1 c7-c6 c1-e1 a9-b8 b2-c2 c6-c7
  c2-c3 c7-b7 c3-d3 d6-e5 e1-d2 d7-e7 d3-c3 b8-c7 c3-d4 e4xc4 d2-c3 c4xc2`,
);

/** The T3rminators win a long game with few pieces left. */
export const NARROW_WIN = movesOf(
  `d4-c5 b6xd4 d3xd5 d6xd4 e3xc5 c7-b6 c5xc7xa5 b8-c7 e4-e5 e6xe4 b4-b5 c7-b6 a5xc7 d8xb6xb4xd4
  c3xe5xe3 a7-b6 a4-a5 a6xa4 a3xa5xc7xa7 e9-d8 e3-e4 d7-d6 b3-b4 d6-e5 e4xe6 e7xe5 c2-c3 e5-e4
  d2-c2 e4-e5 a7-b6 e5-e6 b6-b5 a9-b8 b4-c4 b8-a9 c3-d4 e6-e7 b5-a5 c8-b8 c4-c5 b8-c8 d4-c3 a9-b8
  c3-b3 e7-d7 a5-a4 d8-c7 c5-b5 d7-d6 b3-c3 c7-b7 c3-d2 b7-c7 a4-a3 d6-e5 a3-a4 c7-c6 b5-c5 c6xc4
  b2-c3 e5-e4 c3xc5 b8-c7 c5-c6 c7xc5 c2-c3 c8-b8 c1-c2 b8-c8 c3-d3 c5-c4 e1-c1 c4-b4 a4xc4 c8-c7
  a1-b2 c9-c8 d3-e3 c7-b7 e3xe5 b7-a7 b2-c3 a7-a6 e5-e4 a6-a7 c3-d4 a7-a6 c4-c5 c8-c7 c5-d6
  c7xe5xc3xe1xa1 e4-e5 a1-c1 e5-e6 c1xc3 e6-d6 a6-b6 d6-e5 c3-d2 e5-e6 b6-b5 e6-e7 d2-c3 e7-e6
  b5-c5 e6-d6 c5xe7`,
);

/** The Soldiers leave the T3rminators no move. */
export const BLOCKADE = movesOf(
  `d4-d5 d6xd4 c3xe5 e6-d6 c2-c3 d6-d5 e5xc5 b6xd4 e3xc5 a7-b6 c5xa7xa5 e7-d6 c4-c5 c6xc4xc2 c1xc3
  c7-c6 b4-c5 c6xc4xc2 a3-b4 c2-c1 e4-e3 d6-c6 b3-c3 c6-b6 a5xc7xe7 b7-c7 d2-c2 c7-c6 e7-d7 c6-c5
  b4xd6 d8-c7 d7xb7 c8-d8 a4-b4 b8-c7 b7xd7 c9-c8 b4-c5 a9-b8 c5-c6 b8-c7 d6xb8 e9-c9 c6-d6 d8-c7
  b8xd8xb6 c9-e9 b6-a7 e9-d8 a7-a6 d8-c7 d7xb7`,
);

/** A game as the device stores it, which the last move of `ROUT` wins. */
export function aboutToWin(opponent) {
  const game = { format: 1, began: Date.now(), opponent, side: "soldiers", start: "", given: 0 };
  const moves = ROUT.slice(0, -1);
  return JSON.stringify({ ...game, moves, minutes: null, clock: null, outcome: null });
}
