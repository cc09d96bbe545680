// The signs of a record's marks, which it knows by their numbers in PGN.

const SIGNS: Record<string, string> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  10: " =",
  13: " ∞",
  14: " +=",
  15: " =+",
  16: " ±",
  17: " −/+",
  18: " +−",
  19: " −+",
};

/** A move has one of these at most. */
export const JUDGEMENTS = ["1", "2", "3", "4", "5", "6"] as const;

export function signsOf(marks: readonly string[]): string {
  return marks.map((mark) => SIGNS[mark] ?? ` $${mark}`).join("");
}

/** Puts a judgement in place of any other, or takes it away if it is there. */
export function judged(marks: readonly string[], mark: string): string[] {
  const others = marks.filter((one) => !JUDGEMENTS.some((judgement) => judgement === one));
  return marks.includes(mark) ? others : [mark, ...others];
}
