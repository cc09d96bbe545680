// Counts the games that ended with no page to see it, or before there were stars.

import { useEffect } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { award, awardKeptGames, ownOnServer } from "../../domain/game/awards";
import { me } from "../../domain/player/session";
import { recordEarlierGame, recordResults, serverResult } from "../../domain/zen/results";
import { answerOf, api } from "../../platform/api/client";
import { retry } from "../../platform/api/retry";

const GAMES_READ = 30;

export function useEarlierGames(): void {
  useEffect(() => {
    recordEarlierGame();
    awardKeptGames();
  }, []);

  const name = me.value?.name;
  useEffect(() => {
    if (!name) return;
    const unwanted = new AbortController();
    retry(() => countOnServer(name), unwanted.signal).catch(() => undefined);
    return () => unwanted.abort();
  }, [name, runningGame.value]);
}

async function countOnServer(name: string): Promise<void> {
  const params = { path: { name }, query: { limit: GAMES_READ } };
  const { games } = await answerOf(api.GET("/players/{name}/games", { params }));
  if (me.value?.name !== name) return;
  award(games.map((game) => ownOnServer(game, name)));
  recordResults(games.map((game) => serverResult(game, name)));
}
