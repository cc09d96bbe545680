// One tournament, for its players, its organiser and whoever looks on.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../../domain/player/session";
import { ReportButton } from "../../domain/reports/ReportButton";
import { reachableLink } from "../../domain/site/reachable";
import { apiAddress } from "../../platform/api/client";
import type { Tournament } from "../../platform/api/types";
import { keepAwake } from "../../platform/device/wake-lock";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Copyable } from "../../ui/widgets/Copyable";
import { Icon } from "../../ui/widgets/Icon";
import { NotLoaded } from "../../ui/widgets/Notice";
import { AddPlayers } from "./AddPlayers";
import { Controls, Delete } from "./Controls";
import { useFollowed } from "./followed";
import { Heading, Progress } from "./Heading";
import { OwnPlace } from "./OwnPlace";
import { Pairings } from "./Pairings";
import { Players } from "./Players";
import { LATEST } from "./requests";
import { Podium, TieBreaks } from "./Standings";
import { ProjectorLink, WayIn } from "./WayIn";
import { tabTitleOf } from "./wording";

/** Room for a class. More are fetched when they are asked for. */
const FIRST_ROWS = 50;

export function TournamentPage({ id }: { id: string }): VNode {
  const [round, setRound] = useState(LATEST);
  const [rows, setRows] = useState<number | "all">(FIRST_ROWS);
  const [wantsToAdd, setWantsToAdd] = useState(false);
  const loading = useFollowed(id, rows === "all" ? { round } : { round, rows });
  const followed = loading.data;
  const { you, venue, state, rounds_started: started = 0 } = followed?.tournament ?? {};
  const runsBoards = venue === "boards" && you?.organiser === true;
  const isWaiting =
    followed && venue === "online" && you?.status === "playing" && isUnderWay(followed.tournament);
  useTitle(tabTitleOf(followed?.tournament));
  // A phone that sleeps between rounds would miss the next.
  useEffect(() => (isWaiting ? keepAwake() : undefined), [isWaiting]);
  // Every board needs a result, and a new round, like the podium, begins at the top.
  useEffect(() => {
    if (!runsBoards) return;
    setRows("all");
    setRound(LATEST);
    scrollTo(0, 0);
  }, [runsBoards, started, state]);
  if (!followed) return <NotLoaded {...loading} />;

  const { tournament } = followed;
  const [isOver, organises] = [tournament.state === "finished", tournament.you.organiser];
  const invitesFirst = organises && tournament.state === "open";
  const isAdding = runsBoards && (wantsToAdd || tournament.players === 0);
  const adds = runsBoards && !isOver && (
    <AddPlayers {...followed} isOpen={isAdding} onOpen={setWantsToAdd} />
  );
  const controls = organises && !isOver && <Controls {...followed} isAdding={isAdding} />;
  const more = <ShowMore onClick={() => rows !== "all" && setRows(rows * 4)} />;
  return (
    <div class="column tournament whole-names">
      {organises && tournament.class && (
        <a class="to-class" href={addresses.class(tournament.class)}>
          <Icon name="previous" />
          {tournamentText().toClass}
        </a>
      )}
      <Heading tournament={tournament} />
      <Progress {...followed} />
      <div class="side-by-side">
        <div>
          <Podium {...tournament} />
          {!runsBoards && controls}
          {invitesFirst && <Invite {...tournament} />}
          {(!organises || tournament.you.status) && <OwnPlace {...followed} />}
          {isOver && <Files {...tournament} />}
          <Pairings followed={followed} onRound={setRound} more={more} />
          {/* Late comers and the next round's button are where the last result was tapped. */}
          {adds}
          {runsBoards && controls}
        </div>
        <div>
          <Players followed={followed} />
          {tournament.players > tournament.standings.length && more}
          {!invitesFirst && <Invite {...tournament} />}
          {organises && !tournament.you.status && <OwnPlace {...followed} />}
          <details class="card panel">
            <summary>{tournamentText().ties.title}</summary>
            <TieBreaks {...tournament} />
          </details>
          {organises && isOver && <Delete {...tournament} />}
          {!organises && !me.value?.pupil && <ReportButton look="button small" tournament={id} />}
        </div>
      </div>
    </div>
  );
}

function isUnderWay({
  state,
  weekly,
  next_round_ms: ms,
  short_of_players: isDue,
}: Tournament): boolean {
  return state === "running" || (state === "open" && (!weekly || ms !== null || isDue));
}

function ShowMore({ onClick }: { onClick(): void }): VNode {
  return (
    <button type="button" class="button small" onClick={onClick}>
      {t().site.more}
    </button>
  );
}

function Invite({ id, code, venue, state, you, class: schoolClass }: Tournament): VNode | null {
  const [words, address] = [tournamentText().invite, addresses.tournament(id)];
  const callsClass = schoolClass && you.organiser && venue === "online" && state !== "finished";
  if (me.value?.pupil || (!code && !callsClass)) return null;
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      {code ? <WayIn code={code} address={address} /> : <p>{words.pupils}</p>}
      {code && <Copyable label={words.link} text={reachableLink(address).href} />}
      <ProjectorLink id={id} />
    </section>
  );
}

function Files({ id, venue }: Tournament): VNode {
  const words = tournamentText().results;
  return (
    <div class="buttons">
      <a class="button" href={addresses.results(id)}>
        <Icon name="trophy" />
        {words.title}
      </a>
      <a class="button small" href={apiAddress(`/tournaments/${id}/standings.csv`)} download>
        <Icon name="download" />
        {words.csv}
      </a>
      {venue === "online" && (
        <a class="button small" href={apiAddress(`/tournaments/${id}/records`)} download>
          <Icon name="download" />
          {words.records}
        </a>
      )}
    </div>
  );
}
