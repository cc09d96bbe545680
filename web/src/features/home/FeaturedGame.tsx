// One game to look at: a live one, followed to its end, or else the latest that was finished.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, api, fetchGame } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { startPolling } from "../../platform/api/polling";
import type { Game } from "../../platform/api/types";
import { GameTiles } from "../play/public/GameTile";
import "../play/public/watch.css";

/** Every open home asks, so it is slower than the Watch page. */
const POLL_MS = 10_000;

export function FeaturedGame(): VNode | null {
  const [game, setGame] = useState<Game>();
  useEffect(() => {
    let shown: Game | undefined;
    return startPolling({
      everyMs: POLL_MS,
      send: () => following(shown),
      onAnswer(news) {
        shown = news;
        setGame(news);
      },
    });
  }, []);
  if (!game || serverAway.value) return null;
  const words = ladderText().home;
  return <GameTiles title={game.outcome ? words.recent : words.live} games={[game]} recent />;
}

async function following(shown: Game | undefined): Promise<Game | undefined> {
  if (shown && !shown.outcome) return fetchGame(shown.id).catch(() => undefined);
  const params = { query: { limit: 1 } };
  const [live] = (await answerOf(api.GET("/games", { params }))).games;
  return live ?? shown ?? (await answerOf(api.GET("/recent-games"))).games[0];
}
