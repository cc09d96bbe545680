// A tournament's names and numbers, as the reader should see them.

import { tournamentText } from "virtual:text/tournament";
import type { Board, BoardResult, Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { wordName } from "../../ui/widgets/PlayerName";

export function titleOf({ name, weekly }: { name: string; weekly: boolean }): string {
  return weekly ? tournamentText().weekly : name;
}

/** A tab's title goes into the browser's history and with a shared link, so a class's names nothing. */
export function tabTitleOf(tournament: Tournament | undefined): string {
  return tournament && !tournament.class ? titleOf(tournament) : t().site.tournaments;
}

/** A name in a tournament, in the form that `PlayerName` takes. */
export function named(name: string): { name: string; deleted: boolean } {
  return { name, deleted: name === "Anonymous" };
}

/** Each result that a board can have, the usual ones first. */
export function wordResults(board: Board): Record<BoardResult, string> {
  const words = tournamentText().organiser;
  const soldiers = { name: wordName(named(board.soldiers)) };
  const t3rminators = { name: wordName(named(board.t3rminators)) };
  return {
    soldiers: words.wins(soldiers),
    t3rminators: words.wins(t3rminators),
    draw: words.draw,
    "soldiers-by-forfeit": words.winsByForfeit(soldiers),
    "t3rminators-by-forfeit": words.winsByForfeit(t3rminators),
    void: words.void,
  };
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
