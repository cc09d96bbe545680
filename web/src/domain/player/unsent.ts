// What a player has done on this device that the server still lacks.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Member, player } from "../../platform/storage/roster";
import { type FinishedGame, finishedGames, finishedGamesOf, isDue } from "../game/finished";
import { hasUnsentStudies, shelf } from "../studies/stored";
import { watchParts } from "./progress/parts";
import { isSaveDue, saves } from "./progress/saved";

interface Unsent {
  progress: boolean;
  games: number;
}

const changes = signal(0);
watchParts(() => (changes.value = changes.peek() + 1));

/** That of this page's player, or null if there is nothing. */
export const unsent: ReadonlySignal<Unsent | null> = computed(() => {
  changes.value;
  saves.value;
  shelf.current.value;
  const games = countDue(finishedGames.current.value.games, player.value);
  const progress = isSaveDue() || hasUnsentStudies(player.value);
  return progress || games > 0 ? { progress, games } : null;
});

/** For one of the device's other players. */
export function hasUnsent(member: Member): boolean {
  return (
    isSaveDue(member) ||
    hasUnsentStudies(member) ||
    countDue(finishedGamesOf(member.key), member) > 0
  );
}

function countDue(games: readonly FinishedGame[], { known }: Member): number {
  return games.filter((game) => known && isDue(game, known.id)).length;
}
