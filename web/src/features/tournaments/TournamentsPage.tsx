// Tournaments: joining one by its code, making one, and the lists.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me, meKnown } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { TournamentSummary } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { CodeForm } from "./JoinPage";
import { NeedsAccount } from "./NeedsAccount";
import { NewTournament } from "./NewTournament";
import { titleOf } from "./wording";

export function TournamentsPage(): VNode {
  const words = tournamentText();
  const [making, setMaking] = useState(false);
  const isPupil = Boolean(me.value?.pupil);
  useTitle(t().site.tournaments);
  return (
    <div class="column tournaments">
      <h1>{t().site.tournaments}</h1>
      <section class="card panel">
        <h2>{words.code.title}</h2>
        <CodeForm />
      </section>
      {me.value?.guest === false && !isPupil && !making && (
        <button type="button" class="button" onClick={() => setMaking(true)}>
          {words.list.make}
        </button>
      )}
      {meKnown.value && (making || me.value?.guest !== false) && (
        <section class="card panel">
          <h2>{words.list.make}</h2>
          {making ? <NewTournament /> : <NeedsAccount text={words.list.needsAccount} />}
        </section>
      )}
      {me.value && <List key={me.value.id} title={words.list.yours} route="/me/tournaments" />}
      {!isPupil && <List title={words.list.listed} route="/tournaments" />}
    </div>
  );
}

interface ListProps {
  title: string;
  route: "/tournaments" | "/me/tournaments";
}

function List({ title, route }: ListProps): VNode | null {
  const { data } = useLoad(() => answerOf(api.GET(route)));
  if (!data?.tournaments.length) return null;
  return (
    <section class="people-section" aria-label={title}>
      <h2>{title}</h2>
      <ul class="card rows">
        {data.tournaments.map((one) => (
          <Line key={one.id} tournament={one} />
        ))}
      </ul>
    </section>
  );
}

function Line({ tournament }: { tournament: TournamentSummary }): VNode {
  const { id, state, system, players, held_at: held } = tournament;
  const words = tournamentText();
  const isUnjoinable = state === "open" && tournament.venue === "boards";
  const facts = [
    words.states[isUnjoinable ? "unbegun" : state],
    words.systems[system],
    words.players({ count: players }),
  ];
  if (tournament.venue === "boards") facts.push(words.venues.boards);
  return (
    <li>
      <a class="who" href={addresses.tournament(id)}>
        <div>
          <b class="player-name">
            <bdi translate={false}>{titleOf(tournament)}</bdi>
          </b>
          <small>{[...facts, t().date(new Date(held))].join(" · ")}</small>
        </div>
      </a>
    </li>
  );
}
