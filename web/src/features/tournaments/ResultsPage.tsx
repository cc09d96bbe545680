// What a tournament prints: a round's pairings, or its results sheet and certificates.

import { tournamentText } from "virtual:text/tournament";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { Choice } from "../../ui/widgets/Choice";
import { NotLoaded } from "../../ui/widgets/Notice";
import { PrintButton } from "../../ui/widgets/Paper";
import { Certificate, PairingsSheet, ResultsSheet } from "./Sheets";
import { tabTitleOf } from "./wording";
import "./results.css";

const PARTS = ["sheet", "winners", "everybody"] as const;

export function ResultsPage({ id }: { id: string }): VNode {
  const loading = useLoad(() =>
    answerOf(api.GET("/tournaments/{id}", { params: { path: { id } } })),
  );
  const tournament = loading.data;
  useTitle(tabTitleOf(tournament));
  if (!tournament) return <NotLoaded {...loading} />;

  const asked = Number(new URLSearchParams(query.value).get("round"));
  const round = tournament.rounds.find(({ number }) => number === asked);
  if (!round) return <Results tournament={tournament} />;
  return (
    <div class="column results whole-names">
      <Toolbox id={id} title={tournamentText().boards.title} />
      <PairingsSheet tournament={tournament} round={round} />
    </div>
  );
}

function Results({ tournament }: { tournament: Tournament }): VNode {
  const [part, setPart] = useState<(typeof PARTS)[number]>("sheet");
  const words = tournamentText().results;
  // A bye or a win by forfeit is no game, so it alone earns nothing.
  const players = tournament.standings.filter(
    ({ played, disqualified }) => tournament.state === "finished" && played > 0 && !disqualified,
  );
  const holders = players.filter(({ podium }) => podium || part === "everybody");
  const isEmpty = part !== "sheet" && holders.length === 0;
  return (
    <div class="column results whole-names">
      <Toolbox id={tournament.id} title={words.title} isEmpty={isEmpty}>
        <Choice legend={words.what} kind="parts" values={PARTS} value={part} onChange={setPart}>
          {(value) => words.parts[value]}
        </Choice>
        {isEmpty && <p class="empty">{words.none}</p>}
      </Toolbox>
      {part === "sheet" ? (
        <ResultsSheet tournament={tournament} />
      ) : (
        holders.map((one) => <Certificate key={one.number} tournament={tournament} holder={one} />)
      )}
    </div>
  );
}

interface ToolboxProps {
  id: string;
  title: string;
  isEmpty?: boolean;
  children?: ComponentChildren;
}

function Toolbox({ id, title, isEmpty, children }: ToolboxProps): VNode {
  return (
    <div class="panel screen-only">
      <h1>{title}</h1>
      {children}
      <div class="buttons">
        {!isEmpty && <PrintButton />}
        <a class="button" href={addresses.tournament(id)}>
          {t().result.toTournament}
        </a>
      </div>
    </div>
  );
}
