// The text of the lists of players, challenges, profiles and the leaderboard.

import type { peopleText as english } from "./en/people";
import { lazyText, type TextSources } from "./lazy";

export type PeopleText = typeof english;

export const PEOPLE_TEXTS: TextSources<PeopleText> = {
  bn: async () => (await import("./bn/people")).peopleText,
  hi: async () => (await import("./hi/people")).peopleText,
  en: async () => (await import("./en/people")).peopleText,
};

export const {
  text: peopleText,
  load: loadPeopleText,
  withText: withPeopleText,
} = lazyText(PEOPLE_TEXTS);
