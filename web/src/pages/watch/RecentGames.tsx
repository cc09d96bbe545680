// Finished games to replay, for when none is live.

import type { VNode } from "preact";
import { answerOf, api } from "../../api/client";
import { useLoad } from "../../api/loading";
import { t } from "../../i18n/catalogue";
import { GameTiles } from "./GameTile";

export function RecentGames(): VNode | null {
  const games = useLoad(() => answerOf(api.GET("/recent-games"))).data?.games;
  return games?.length ? <GameTiles title={t().watch.recent} games={games} recent /> : null;
}
