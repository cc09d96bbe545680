// A tournament's names and numbers, as the reader should see them.

import { tournamentText } from "virtual:text/tournament";
import { t } from "../../platform/language/catalogue";

export function titleOf({ name, weekly }: { name: string; weekly: boolean }): string {
  return weekly ? tournamentText().weekly : name;
}

/** A name in a tournament, in the form that `PlayerName` takes. */
export function named(name: string): { name: string; deleted: boolean } {
  return { name, deleted: name === "Anonymous" };
}

/** Points, with a half as players write it. */
export function wordPoints(points: number): string {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][(points - whole) * 4];
  return `${whole > 0 || !part ? t().number(whole) : ""}${part}`;
}

/** A code in groups, which are easier to copy. Its digits are those of a phone's keypad. */
export function grouped(code: string): string {
  return code.replace(/\d{3}(?=\d{3})/g, "$& ");
}
