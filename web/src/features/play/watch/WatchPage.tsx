// The games being played now, on small boards: between people, with bots, and against Zen.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Rivals } from "../../../domain/activity/Rivals";
import { type Failure, failureOf } from "../../../platform/api/client";
import { startPolling } from "../../../platform/api/polling";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { recallForTab, rememberForTab } from "../../../platform/storage/storage";
import { Alert, Spinner } from "../../../ui/widgets/Notice";
import { GameTiles } from "../public/GameTile";
import { fetchGroup, type Group, sectionsOf } from "./listing";
import { RecentGames } from "./RecentGames";
import "../public/watch.css";

const REFRESH_MS = 4000;
/** Of each kind. Every board is fetched and drawn again at each refresh, so they come by the dozen. */
const DOZEN = 12;
const MOST = 48;
const LIMITS = [DOZEN, 24, 36, MOST];

export function WatchPage(): VNode {
  const words = t().watch;
  /** A new value, even with the same limit, takes the list afresh. */
  const [wanted, setWanted] = useState({
    limit: LIMITS.find((known) => `${known}` === recallForTab("watch-limit")) ?? DOZEN,
  });
  const { limit } = wanted;
  const [groups, setGroups] = useState<Group[]>();
  const [failure, setFailure] = useState<Failure | null>(null);
  useTitle(words.title);

  useEffect(() => {
    rememberForTab("watch-limit", `${limit}`);
    let shown: Group[] | undefined;
    return startPolling({
      everyMs: REFRESH_MS,
      send: () =>
        Promise.all([
          fetchGroup("person", limit, shown?.[0]?.games),
          fetchGroup("zen", limit, shown?.[1]?.games),
        ]),
      onAnswer(news) {
        // An empty page has nothing that could move, so it fills by itself.
        shown = news.some(({ games }) => games.length > 0) ? news : undefined;
        setGroups(news);
        setFailure(null);
      },
      onError: (error) => setFailure(failureOf(error)),
    });
  }, [wanted]);
  const filled = groups && sectionsOf(groups);

  return (
    <div class="column watch">
      <div class="watch-top">
        <h1>{words.title}</h1>
        {groups?.some(({ hasNewer }) => hasNewer) && (
          <button type="button" class="button small" onClick={() => setWanted({ limit })}>
            {words.newer}
          </button>
        )}
      </div>
      {!groups && !failure && <Spinner />}
      {filled?.length === 0 && <Nobody />}
      {filled?.map(({ against, games }) => (
        <GameTiles key={against} title={words.against[against]} games={games} />
      ))}
      {filled?.length === 0 && <RecentGames />}
      <Alert failure={failure} />
      {limit < MOST && groups?.some(({ hasMore }) => hasMore) && (
        <button type="button" class="button" onClick={() => setWanted({ limit: limit + DOZEN })}>
          {t().site.more}
        </button>
      )}
    </div>
  );
}

function Nobody(): VNode {
  const words = t().watch;
  return (
    <section class="card nobody">
      <Rivals />
      <h2>{words.empty}</h2>
      <p class="muted">{words.emptyText}</p>
      <a class="button primary" href={addresses.lobby}>
        {words.start}
      </a>
      <a href={addresses.puzzle("daily")}>{t().front.doors.puzzle.title}</a>
    </section>
  );
}
