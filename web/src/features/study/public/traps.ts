// The traps of the first turns that have names. A test holds them to the book and to the rules.

export interface Trap {
  /** It is the address of the trap's lesson too, so it never changes. */
  name: "open-corner" | "open-door";
  /** The moves from the start to the one that loses a piece. */
  approach: readonly string[];
  mistake: string;
  /** From the answer to the mistake, until the piece has been won. */
  punishment: readonly string[];
}

function trap(name: Trap["name"], approach: string, mistake: string, punishment: string): Trap {
  const movesOf = (text: string): string[] => text.split(" ").filter(Boolean);
  return { name, approach: movesOf(approach), mistake, punishment: movesOf(punishment) };
}

export const TRAPS: readonly Trap[] = [
  trap("open-corner", "", "a4-a5", "a6xa4 a3xa5 b6-c5 d4xb6 a7xc5xa3"),
  trap("open-door", "b4-c5 d6xb4", "c3xa5", "e6-e5 e4xe6 e7xe5xc3xc5"),
];
