// Which of the site's counts are worth saying.

export interface Counts {
  online: number;
  playing: number;
  seeking: number;
}

/** None, if the reader is alone. `isCounted` says whether `online` includes them. */
export function countsToShow(counts: Counts, isCounted: boolean): (keyof Counts)[] {
  // Somebody with no socket may be seeking, and yet not be counted as online.
  const alone = counts.online <= (isCounted ? 1 : 0);
  const kinds = alone ? (["seeking"] as const) : (["online", "playing", "seeking"] as const);
  return kinds.filter((kind) => counts[kind] > 0);
}
