// What a piece of work is called, and where it is done.

import { lessonText } from "virtual:text/lesson";
import { pupilText } from "virtual:text/pupil";
import { puzzleText } from "virtual:text/puzzle";
import { deviceMinutes } from "../../domain/activity/choices";
import { levelOf, RECORD_NAMES } from "../../platform/api/levels";
import { addresses } from "../../platform/navigation/addresses";
import type { IconName } from "../../ui/widgets/Icon";
import { labelledName } from "../../ui/widgets/PlayerName";
import { lessonTitle } from "../learn/public/titles";
import { addressOfTheme, THEMES } from "../puzzles/public/counting";
import type { Work } from "./types";

export const ICONS: Record<Work["kind"], IconName> = {
  lesson: "book",
  puzzles: "target",
  level: "swords",
  study: "lens",
};

export async function loadWorkText(): Promise<void> {
  await Promise.all([pupilText.load(), lessonText.load(), puzzleText.load()]);
}

/** A subject that this release does not know is shown by its code. */
export function subjectName(kind: Work["kind"], subject: string): string {
  if (kind === "lesson") return lessonTitle(subject);
  const [theme, level] = [THEMES.find((known) => known === subject), levelOf(subject)];
  if (kind === "puzzles") return theme ? puzzleText().themes[theme].title : subject;
  return level ? labelledName({ name: RECORD_NAMES[level], level, computer: true }) : subject;
}

export function wordWork({ kind, subject, count, study }: Work): string {
  const [words, name] = [pupilText().work, study?.title ?? subjectName(kind, subject)];
  return kind === "puzzles" ? words.puzzles({ name, count: count ?? 1 }) : words[kind]({ name });
}

export function addressOfWork({ kind, subject }: Work): string {
  if (kind === "lesson") return addresses.lesson(subject);
  if (kind === "study") return addresses.study(subject);
  if (kind === "puzzles") return addressOfTheme(subject);
  const opponent = levelOf(subject);
  if (!opponent) return addresses.journey;
  return addresses.newLocal({ opponent, side: "soldiers", minutes: deviceMinutes.value });
}
