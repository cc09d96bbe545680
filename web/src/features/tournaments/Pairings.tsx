// One round's boards on a tournament's page, with the way to the other rounds.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../platform/api/types";
import { IconButton } from "../../ui/widgets/Icon";
import { Boards, boardsOf } from "./Boards";
import type { Followed } from "./followed";
import { CorrectResult } from "./Manage";
import { LATEST } from "./requests";

interface PairingsProps {
  followed: Followed;
  onRound(round: number): void;
  more: VNode;
}

export function Pairings({ followed, onRound, more }: PairingsProps): VNode | null {
  const [correcting, setCorrecting] = useState<{ round: number; board: Board }>();
  const { tournament } = followed;
  const [words, round] = [tournamentText(), tournament.rounds[0]];
  if (!round) return null;
  const [{ number }, boards, latest] = [round, boardsOf(round), tournament.rounds_started];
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
