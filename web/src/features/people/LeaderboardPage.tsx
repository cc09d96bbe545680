// Players by rating, and by this week's points.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import type { Ranking } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { useLongList } from "../../ui/layout/long-list";
import { More } from "./More";
import { NameSearch } from "./NameSearch";
import { NextStep } from "./NextStep";
import { usePages } from "./pages";
import { RankingTable, type Tab } from "./RankingTable";
import "./leaderboard.css";

const TABS = [
  ["rating", addresses.leaderboard],
  ["week", addresses.week],
] as const;
/** A player who is below these rows might have to scroll, so theirs is also put at the top. */
const ROWS_IN_VIEW = 3;

export function LeaderboardPage(): VNode {
  const { title } = t().leaderboard;
  const shown = new URLSearchParams(query.value).has("week") ? "week" : "rating";
  useTitle(title);
  return (
    <div class="column">
      <h1>{title}</h1>
      <nav class="tabs" aria-label={title}>
        {TABS.map(([tab, address]) => (
          <a key={tab} href={address} aria-current={tab === shown ? "page" : undefined}>
            {peopleText().leaderboard.tables[tab]}
          </a>
        ))}
      </nav>
      <Leaderboard key={shown} tab={shown} />
    </div>
  );
}

function fetchRanking(
  tab: Tab,
  query: { limit?: number; cursor?: string; q?: string },
): Promise<Ranking> {
  return answerOf(api.GET(`/leaderboards/${tab}`, { params: { query } }));
}

function Leaderboard({ tab }: { tab: Tab }): VNode {
  const words = peopleText().leaderboard;
  const [latest, setLatest] = useState<Ranking>();
  const pages = usePages(
    async (query) => {
      const ranking = await fetchRanking(tab, query);
      setLatest(ranking);
      return { items: ranking.players, next: ranking.next };
    },
    { fromTop: true },
  );
  const list = useLongList<HTMLTableSectionElement>(pages.items.length);
  const own = latest?.me;
  const inView = pages.items.slice(0, ROWS_IN_VIEW).some(({ name }) => name === own?.name);

  return (
    <>
      {latest && <Rules week={latest.week} />}
      <NameSearch
        find={async (q) => (await fetchRanking(tab, { q })).players}
        show={(found) => <RankingTable tab={tab} rows={found} />}
      >
        {latest && !own && <Unlisted tab={tab} />}
        {pages.items.length > 0 && (
          <RankingTable tab={tab} rows={pages.items} own={inView ? null : own} list={list} />
        )}
        <More pages={pages} empty={words.empty} />
      </NameSearch>
    </>
  );
}

function Rules({ week }: Pick<Ranking, "week">): VNode {
  const words = peopleText().leaderboard;
  const sentences = week
    ? [
        words.weekText,
        words.weekCounts({ least: week.least_turns, games: week.games_per_opponent }),
        words.weekEnds({ at: new Date(week.ends_at) }),
      ]
    : [words.text, words.counted];
  return <p class="muted table-rules">{sentences.join(" ")}</p>;
}

function Unlisted({ tab }: { tab: Tab }): VNode | null {
  const { leaderboard, lists } = peopleText();
  const { unlisted } = leaderboard;
  if (me.value === undefined) return null;
  if (!me.value || me.value.guest)
    return (
      <NextStep text={unlisted.account} link={{ text: t().site.signUp, href: addresses.signUp }} />
    );
  if (me.value.computer) return <NextStep text={unlisted.computer} />;
  return <NextStep text={unlisted[tab]} link={{ text: lists.findGame, href: addresses.lobby }} />;
}
