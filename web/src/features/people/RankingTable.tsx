// Rows of a leaderboard.

import { peopleText } from "virtual:text/people";
import type { Ref, VNode } from "preact";
import { me } from "../../domain/player/session";
import type { Ranking } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Face } from "../../ui/faces/Face";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { ChallengeByName } from "./ChallengeButton";
import { fetchOwn, useContacts } from "./contacts";

export type Tab = "rating" | "week";
type Row = Ranking["players"][number];

interface RankingTableProps {
  tab: Tab;
  rows: Row[];
  /** The reader's row, to stand above the others. */
  own?: Row | null | undefined;
  list?: Ref<HTMLTableSectionElement>;
}

export function RankingTable({ tab, rows, own, list }: RankingTableProps): VNode {
  const { leaderboard: words, profile } = peopleText();
  // A long list takes several requests, and a player who falls between two is in both.
  const once = new Map(rows.map((row) => [row.name, row]));
  const blocked = useContacts(() => fetchOwn("blocked")).data?.map(({ name }) => name) ?? [];
  return (
    <div class="card rows">
      <table class="leaderboard">
        <thead>
          <tr>
            <th scope="col">{words.rank}</th>
            <th scope="col">{words.player}</th>
            <th scope="col">{tab === "week" ? words.points : profile.rating}</th>
            <th scope="col">
              <span class="unseen">{t().people.challenge}</span>
            </th>
          </tr>
        </thead>
        {own && (
          <tbody class="own-row">
            <Standing row={own} />
          </tbody>
        )}
        <tbody ref={list}>
          {[...once.values()].map((row) => (
            <Standing key={row.name} row={row} isBlocked={blocked.includes(row.name)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Standing({ row, isBlocked }: { row: Row; isBlocked?: boolean }): VNode {
  const mine = row.name === me.value?.name;
  return (
    <tr class={mine ? "mine" : ""}>
      <td>
        <span class="rank" data-rank={row.rank}>
          {t().number(row.rank)}
        </span>
      </td>
      <th scope="row">
        <a class="who" href={addresses.player(row.name)}>
          <Face face={row.face} />
          <div>
            <PlayerName name={row.name} />
            <small>{peopleText().tally(row)}</small>
          </div>
        </a>
      </th>
      <td class="score">{t().number(row.points).replace("-", "−")}</td>
      <td>
        {mine
          ? peopleText().leaderboard.you
          : !isBlocked && <ChallengeByName name={row.name} look="icon" />}
      </td>
    </tr>
  );
}
