// One round's boards on a tournament's page, with the way to the other rounds.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { guardUnsaved } from "../../domain/site/unsaved";
import { answerOf, api } from "../../platform/api/client";
import type { Board, BoardResult } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { Icon, IconButton } from "../../ui/widgets/Icon";
import { Boards, boardsOf } from "./Boards";
import { countUnsent, enteringFor } from "./entering";
import type { Followed } from "./followed";
import { ChooseResult } from "./Manage";
import { ResultButtons } from "./ResultButtons";
import { LATEST } from "./requests";
import { ProjectorLink } from "./WayIn";

guardUnsaved(() => countUnsent() > 0);

interface PairingsProps {
  followed: Followed;
  onRound(round: number): void;
  more: VNode;
}

export function Pairings({ followed, onRound, more }: PairingsProps): VNode | null {
  const [correcting, setCorrecting] = useState<{ round: number; board: Board }>();
  const { tournament, change } = followed;
  const entering = enteringFor(tournament.id, (body) =>
    change((params) => answerOf(api.POST("/tournaments/{id}/results", { params, body }))),
  );
  const [words, round] = [tournamentText(), tournament.rounds[0]];
  if (!round) return null;
  const [{ number }, boards, latest] = [round, boardsOf(round), tournament.rounds_started];
  const runsBoards = tournament.you.organiser && tournament.venue === "boards";
  function correct(result: BoardResult, at: { round: number; board: Board }): Promise<void> {
    const body = { round: at.round, board: at.board.board, result };
    return change((params) =>
      answerOf(api.POST("/tournaments/{id}/corrections", { params, body })),
    );
  }
  const correctButton = (board: Board): VNode | false =>
    tournament.you.organiser && (
      <IconButton
        icon="pencil"
        label={words.organiser.correct({ board: board.board })}
        disabled={!board.result && tournament.state !== "finished"}
        onClick={() => setCorrecting({ round: number, board })}
      />
    );
  return (
    <section class="people-section" aria-label={words.boards.title}>
      <div class="round-choice">
        <h2 aria-live="polite">{words.round({ round: number })}</h2>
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
      {runsBoards && (
        <div class="buttons">
          <a class="button small" href={`${addresses.results(tournament.id)}?round=${number}`}>
            <Icon name="list" />
            {words.boards.print}
          </a>
          <ProjectorLink id={tournament.id} look="button small" />
        </div>
      )}
      {runsBoards && number === latest ? (
        <ResultButtons
          key={number}
          round={round}
          entering={entering}
          isOver={tournament.state === "finished"}
        />
      ) : (
        <Boards tournament={tournament} boards={boards} bye={round.bye} beside={correctButton} />
      )}
      {round.boards > boards.length && more}
      {correcting && (
        <ChooseResult
          title={words.organiser.correct({ board: correcting.board.board })}
          text={words.organiser.correctText[tournament.venue]}
          board={correcting.board}
          onChoose={(result) => correct(result, correcting)}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </section>
  );
}
