// The text of tournaments.

import type { tournamentText as english } from "./en/tournament";
import { lazyText, type TextSources } from "./lazy";

export type TournamentText = typeof english;

export const TOURNAMENT_TEXTS: TextSources<TournamentText> = {
  bn: async () => (await import("./bn/tournament")).tournamentText,
  hi: async () => (await import("./hi/tournament")).tournamentText,
  en: async () => (await import("./en/tournament")).tournamentText,
};

export const { text: tournamentText, load: loadTournamentText } = lazyText(TOURNAMENT_TEXTS);
