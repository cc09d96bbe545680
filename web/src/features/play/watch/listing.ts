// The games on the Watch page. Each keeps its place until the viewer asks for newer ones.

import { answerOf, api, fetchGame } from "../../../platform/api/client";
import type { Game } from "../../../platform/api/types";

export interface Group {
  against: "person" | "zen";
  games: Game[];
  /** Whether the server lists games that are not shown: newer ones, and older ones. */
  hasNewer: boolean;
  hasMore: boolean;
}

/** Brings the games that are shown up to date, or with none shown, takes the newest `limit`. */
export async function fetchGroup(
  against: Group["against"],
  limit: number,
  shown: readonly Game[] | undefined,
): Promise<Group> {
  const params = { query: { against, limit } };
  const { games: listed, next } = await answerOf(api.GET("/games", { params }));
  const hasMore = Boolean(next);
  if (!shown) return { against, games: listed, hasNewer: false, hasMore };

  // A game leaves the list when it ends, or when newer ones push it off.
  const current = (game: Game): Game | Promise<Game> =>
    listed.find(({ id }) => id === game.id) ??
    (game.outcome ? game : fetchGame(game.id).catch(() => game));
  const hasNewer = listed.some(({ id }) => !shown.some((game) => game.id === id));
  return { against, games: await Promise.all(shown.map(current)), hasNewer, hasMore };
}

interface Section {
  against: Group["against"] | "bot";
  games: Game[];
}

/** The server lists bots' games with people's. They are shown apart, and no section is empty. */
export function sectionsOf(groups: readonly Group[]): Section[] {
  const hasBot = ({ soldiers, t3rminators }: Game) => soldiers.computer || t3rminators.computer;
  const sections = groups.flatMap(({ against, games }): Section[] => {
    if (against === "zen") return [{ against, games }];
    return [
      { against, games: games.filter((game) => !hasBot(game)) },
      { against: "bot", games: games.filter(hasBot) },
    ];
  });
  return sections.filter(({ games }) => games.length > 0);
}
