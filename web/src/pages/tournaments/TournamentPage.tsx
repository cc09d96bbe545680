// One tournament, for its players, its organiser and whoever looks on.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { API_ROOT } from "../../api/client";
import type { Board, Standing, Tournament } from "../../api/types";
import { keepAwake } from "../../device/wake-lock";
import { t } from "../../i18n/catalogue";
import { tournamentText } from "../../i18n/tournament-text";
import { ReportButton } from "../../reports/ReportButton";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { LATEST } from "../../tournament/requests";
import { named, titleOf } from "../../tournament/wording";
import { Copyable } from "../../widgets/Copyable";
import { Icon, IconButton } from "../../widgets/Icon";
import { NotLoaded } from "../../widgets/Notice";
import { wordName } from "../../widgets/PlayerName";
import { Boards, boardsOf } from "./Boards";
import { Controls, Delete } from "./Controls";
import { type Followed, useFollowed } from "./followed";
import { Heading, Progress } from "./Heading";
import { CorrectResult, ManagePlayer } from "./Manage";
import { OwnPlace } from "./OwnPlace";
import { reachableLink } from "./reachable";
import { Podium, Standings, TieBreaks } from "./Standings";
import { WayIn } from "./WayIn";

/** Room for a class. More are fetched when they are asked for. */
const FIRST_ROWS = 50;

export function TournamentPage({ id }: { id: string }): VNode {
  const [round, setRound] = useState(LATEST);
  const [rows, setRows] = useState(FIRST_ROWS);
  const loading = useFollowed(id, { round, rows });
  const followed = loading.data;
  const isWaiting =
    followed?.tournament.you.status === "playing" && isUnderWay(followed.tournament);
  useTitle(followed ? titleOf(followed.tournament) : t().site.tournaments);
  // A phone that sleeps between rounds would miss the next.
  useEffect(() => (isWaiting ? keepAwake() : undefined), [isWaiting]);
  if (!followed) return <NotLoaded {...loading} />;

  const { tournament } = followed;
  const [isOver, organises] = [tournament.state === "finished", tournament.you.organiser];
  const invitesFirst = organises && tournament.state === "open";
  const more = <ShowMore onClick={() => setRows(rows * 4)} />;
  return (
    <div class="column tournament">
      <Heading tournament={tournament} />
      <Progress {...followed} />
      <div class="side-by-side">
        <div>
          <Podium {...tournament} />
          {organises && !isOver && <Controls {...followed} />}
          {invitesFirst && <Invite {...tournament} />}
          {(!organises || tournament.you.status) && <OwnPlace {...followed} />}
          {isOver && <Files {...tournament} />}
          <Pairings followed={followed} onRound={setRound} more={more} />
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
          {organises && isOver && <Delete id={id} />}
          {!organises && <ReportButton look="button small" tournament={id} />}
        </div>
      </div>
    </div>
  );
}

function isUnderWay({ state, weekly, next_round_ms: ms }: Tournament): boolean {
  return state === "running" || (state === "open" && (!weekly || ms !== null));
}

function ShowMore({ onClick }: { onClick(): void }): VNode {
  return (
    <button type="button" class="button small" onClick={onClick}>
      {t().site.more}
    </button>
  );
}

function Invite({ id, code }: Tournament): VNode | null {
  const [words, address] = [tournamentText().invite, addresses.tournament(id)];
  if (!code) return null;
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      <WayIn code={code} address={address} />
      <Copyable label={words.link} text={reachableLink(address).href} />
      <a class="button" href={addresses.projector(id)} target="_blank" rel="noopener">
        <Icon name="eye" />
        {words.projector}
      </a>
    </section>
  );
}

function Files({ id }: Tournament): VNode {
  const words = tournamentText().results;
  return (
    <div class="buttons">
      <a class="button" href={addresses.results(id)}>
        <Icon name="trophy" />
        {words.title}
      </a>
      <a class="button small" href={`${API_ROOT}/tournaments/${id}/standings.csv`} download>
        <Icon name="download" />
        {words.csv}
      </a>
      <a class="button small" href={`${API_ROOT}/tournaments/${id}/records`} download>
        <Icon name="download" />
        {words.records}
      </a>
    </div>
  );
}

interface PairingsProps {
  followed: Followed;
  onRound(round: number): void;
  more: VNode;
}

function Pairings({ followed, onRound, more }: PairingsProps): VNode | null {
  const [correcting, setCorrecting] = useState<{ round: number; board: Board }>();
  const { tournament } = followed;
  const [words, round] = [tournamentText(), tournament.rounds[0]];
  if (!round) return null;
  const [{ number }, boards, latest] = [round, boardsOf(round), tournament.rounds_started];
  const correctButton = (board: Board): VNode | false =>
    tournament.you.organiser && (
      <IconButton
        icon="pencil"
        label={words.organiser.correct(board.board)}
        disabled={!board.result && tournament.state !== "finished"}
        onClick={() => setCorrecting({ round: number, board })}
      />
    );
  return (
    <section class="people-section" aria-label={words.boards.title}>
      <div class="round-choice">
        <h2 aria-live="polite">{words.round(number)}</h2>
        <IconButton
          icon="previous"
          label={words.boards.previous}
          disabled={number === 1}
          data-repeatable
          onClick={() => onRound(number - 1)}
        />
        <IconButton
          icon="next"
          label={words.boards.next}
          disabled={number === latest}
          data-repeatable
          onClick={() => onRound(number + 1 < latest ? number + 1 : LATEST)}
        />
      </div>
      <Boards tournament={tournament} boards={boards} bye={round.bye} beside={correctButton} />
      {round.boards > boards.length && more}
      {correcting && (
        <CorrectResult
          followed={followed}
          {...correcting}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </section>
  );
}

function Players({ followed }: { followed: Followed }): VNode {
  const [managed, setManaged] = useState<Standing>();
  const [{ tournament }, words] = [followed, tournamentText()];
  const manageButton = (player: Standing): VNode => (
    <IconButton
      icon="sliders"
      label={words.organiser.manage(wordName(named(player.name)))}
      onClick={() => setManaged(player)}
    />
  );
  const manages = tournament.you.organiser && tournament.state !== "finished";
  return (
    <section class="people-section">
      <h2>
        {tournament.rounds_started > 0 ? words.standings.title : words.players(tournament.players)}
      </h2>
      <Standings tournament={tournament} beside={manages ? manageButton : undefined} />
      {managed && (
        <ManagePlayer followed={followed} player={managed} onClose={() => setManaged(undefined)} />
      )}
    </section>
  );
}
