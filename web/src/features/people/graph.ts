// Where a run of ratings is drawn, in a box that is 100 wide and 100 high.

export interface Graph {
  /** Evenly spaced, a game apart, with y growing downwards. */
  places: { x: number; y: number }[];
  /** Round ratings, from the top of the box to its bottom. */
  rules: number[];
}

/** Takes at least two ratings. */
export function graphOf(ratings: readonly number[]): Graph {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = roundStep((highest - lowest) / 3);
  const flat = lowest === highest ? 1 : 0;
  const bottom = Math.floor((lowest - flat) / step) * step;
  const top = Math.ceil((highest + flat) / step) * step;
  return {
    places: ratings.map((rating, index) => ({
      x: (100 * index) / (ratings.length - 1),
      y: (100 * (top - rating)) / (top - bottom),
    })),
    rules: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => top - index * step),
  };
}

/** The first of 5, 10, 20, 50, 100 and so on that is no less than `least`. */
function roundStep(least: number): number {
  for (let base = 5; ; base *= 10) {
    const step = [base, 2 * base, 4 * base].find((round) => round >= least);
    if (step) return step;
  }
}
