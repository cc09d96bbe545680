// The text of the lists of players, challenges, profiles and the leaderboard.

import type { peopleText as english } from "./en/people";
import { lazyText, type TextSources } from "./lazy";

export type PeopleText = typeof english;

export const PEOPLE_TEXTS: TextSources<PeopleText> = {
  bn: async () => (await import("./bn/people")).peopleText,
  hi: async () => (await import("./hi/people")).peopleText,
  en: async () => (await import("./en/people")).peopleText,
};

export const { text: peopleText, load: loadPeopleText } = lazyText(PEOPLE_TEXTS);

/** The module or the answer, once the text that shows it has come too. */
export async function withPeopleText<Value>(value: Promise<Value>): Promise<Value> {
  return (await Promise.all([value, loadPeopleText()]))[0];
}
