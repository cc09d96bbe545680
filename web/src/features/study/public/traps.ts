// The traps of the first turns that have names. A test holds them to the book and to the rules.

export interface Trap {
  /** It is the address of the trap's lesson too, so it never changes. */
  name: "fish-hook" | "empty-corner" | "gift" | "open-door" | "snake" | "mousetrap";
  /** The moves from the start to the one that loses a piece. */
  approach: readonly string[];
  mistake: string;
  /** From the answer to the mistake, until the piece has been won. */
  punishment: readonly string[];
}

/** Swaps files a and e. */
export function mirrorMove(move: string): string {
  return move.replace(/[a-e]/g, (letter) => "edcba".charAt("abcde".indexOf(letter)));
}

function trap(name: Trap["name"], approach: string, mistake: string, punishment: string): Trap {
  const movesOf = (text: string): string[] => text.split(" ").filter(Boolean);
  return { name, approach: movesOf(approach), mistake, punishment: movesOf(punishment) };
}

const HIGH_ROAD = "c4-c5 c6xc4 c3xc5";

export const FISH_HOOK = trap(
  "fish-hook",
  "",
  "b4-b5",
  "b6xb4 b3xb5 a6-a5 a4xa6 a7xa5xc5 d4xb6 b7xb5",
);
export const EMPTY_CORNER = trap("empty-corner", "", "a4-a5", "a6xa4 a3xa5 b6-c5 d4xb6 a7xc5xa3");
export const FAR_EMPTY_CORNER = trap(
  "empty-corner",
  "b4-a5",
  "e6-e5",
  "e4xe6 e7xe5 a5-b5 b6xb4 a3xc5xe7",
);
export const GIFT = trap("gift", HIGH_ROAD, "b6-b5", "c5xa5");
export const OPEN_DOOR = trap("open-door", "b4-c5 d6xb4", "c3xa5", "e6-e5 e4xe6 e7xe5xc3xc5");
export const SNAKE = trap(
  "snake",
  `${HIGH_ROAD} b6-c6`,
  "b2-c3",
  "c6xc4 c3xc5 a6-a5 a4xa6 a7xa5xc3xe5",
);
export const MOUSETRAP = trap(
  "mousetrap",
  `${HIGH_ROAD} b6-a5 d4-e5 a5xc3 d2xb4`,
  "d6-d5",
  "c5-c6 c7xc5 b4xd6xd4",
);

/** One name may have several ways in. */
export const TRAPS: readonly Trap[] = [
  FISH_HOOK,
  EMPTY_CORNER,
  FAR_EMPTY_CORNER,
  GIFT,
  OPEN_DOOR,
  { ...OPEN_DOOR, approach: [...OPEN_DOOR.approach, "b3xb5", "b6xb4"] },
  SNAKE,
  { ...SNAKE, mistake: "d2-c3" },
  MOUSETRAP,
];
