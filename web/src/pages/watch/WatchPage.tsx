// The games being played now, on small boards: first between people, then against Zen.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, api, type Failure, failureOf } from "../../api/client";
import { pollWhileVisible } from "../../api/polling";
import type { Game } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { Rivals } from "../../lobby/Rivals";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { Alert, Spinner } from "../../widgets/Notice";
import { GameTile } from "./GameTile";
import "./watch.css";

const REFRESH_MS = 4000;
/** Of each kind. Every board is fetched and drawn again at each refresh, so they come by the dozen. */
const DOZEN = 12;
const MOST = 48;

interface Group {
  against: "person" | "zen";
  games: Game[];
  hasMore: boolean;
}

async function fetchGroup(against: Group["against"], limit: number): Promise<Group> {
  const params = { query: { against, limit } };
  const { games, next } = await answerOf(api.GET("/games", { params }));
  return { against, games, hasMore: Boolean(next) };
}

export function WatchPage(): VNode {
  const words = t().watch;
  const [limit, setLimit] = useState(DOZEN);
  const [groups, setGroups] = useState<Group[]>();
  const [failure, setFailure] = useState<Failure | null>(null);
  useTitle(words.title);

  useEffect(
    () =>
      pollWhileVisible({
        everyMs: REFRESH_MS,
        send: () => Promise.all([fetchGroup("person", limit), fetchGroup("zen", limit)]),
        onAnswer(news) {
          setGroups(news.filter(({ games }) => games.length > 0));
          setFailure(null);
        },
        onError: (error) => setFailure(failureOf(error)),
      }),
    [limit],
  );

  return (
    <div class="column watch">
      <h1>{words.title}</h1>
      <Alert failure={failure} />
      {!groups && !failure && <Spinner />}
      {groups?.length === 0 && <Nobody />}
      {groups?.map(({ against, games }) => (
        <section key={against}>
          <h2>{words.against[against]}</h2>
          <ul class="live-games">
            {games.map((game) => (
              <GameTile key={game.id} game={game} />
            ))}
          </ul>
        </section>
      ))}
      {limit < MOST && groups?.some(({ hasMore }) => hasMore) && (
        <button type="button" class="button" onClick={() => setLimit(limit + DOZEN)}>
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
