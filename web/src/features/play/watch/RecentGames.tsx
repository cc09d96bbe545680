// Finished games to replay, for when none is live.

import type { VNode } from "preact";
import { answerOf, api } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { GameTiles } from "../public/GameTile";

export function RecentGames(): VNode | null {
  const games = useLoad(() => answerOf(api.GET("/recent-games"))).data?.games;
  return games?.length ? <GameTiles title={t().watch.recent} games={games} recent /> : null;
}
