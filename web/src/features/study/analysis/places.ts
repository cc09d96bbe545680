// The reader's place in the latest studies. It changes at every step, so it is stored by itself.

import type { Side } from "../../../platform/geometry";
import { listOf, stored } from "../../../platform/storage/stored";

export interface Place {
  /** The moves that lead to the position on the board. */
  moves: readonly string[];
  bottom: Side;
}

const MOST_PLACES = 10;

const kept = stored("study-places", ({ places }) => ({
  places: listOf(places).filter(isPlaceInStudy),
}));

function isPlaceInStudy(one: unknown): one is Place & { study: string } {
  const { study, moves, bottom } = Object(one);
  const isSide = bottom === "soldiers" || bottom === "t3rminators";
  return typeof study === "string" && Array.isArray(moves) && isSide;
}

export function keepPlace(study: string, { moves, bottom }: Place): void {
  kept.update(({ places }) => {
    const others = places.filter((other) => other.study !== study);
    return { places: [{ moves, bottom, study }, ...others].slice(0, MOST_PLACES) };
  });
}

export function placeIn(study: string): Place {
  const place = kept.latest().places.find((one) => one.study === study);
  return place ?? { moves: [], bottom: "soldiers" };
}
