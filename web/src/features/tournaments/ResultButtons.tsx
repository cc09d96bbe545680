// A round on real boards as its organiser sees it: one tap on the winner's name enters a result.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Board, BoardResult } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { Icon, IconButton } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { Bye, boardsOf, type Round } from "./Boards";
import type { Entering, Tapped } from "./entering";
import { ChooseResult } from "./Manage";
import { named, wordResults } from "./wording";
import "./result-buttons.css";

interface ResultButtonsProps {
  round: Round;
  entering: Entering;
  /** A tournament that is over waits for no board, so its results can only be replaced. */
  isOver: boolean;
}

export function ResultButtons({ round, entering, isOver }: ResultButtonsProps): VNode {
  const words = tournamentText().entering;
  const unsent = entering.unsent.value.filter((tapped) => tapped.round === round.number);
  return (
    <>
      <p class="muted">{words.hint}</p>
      <div class="result-sides" aria-hidden="true">
        <span>{t().sides.soldiers}</span>
        <span>{t().sides.t3rminators}</span>
      </div>
      <ol class="result-buttons">
        {boardsOf(round).map((board) => (
          <Line
            key={board.board}
            board={board}
            isOver={isOver}
            tapped={unsent.find((tapped) => tapped.board === board.board)}
            onEnter={(result) =>
              entering.enter({ round: round.number, board: board.board, result })
            }
          />
        ))}
      </ol>
      <Bye name={round.bye} />
    </>
  );
}

interface LineProps {
  board: Board;
  tapped: Tapped | undefined;
  isOver: boolean;
  onEnter(result: BoardResult | null): void;
}

function Line({ board, tapped, isOver, onEnter }: LineProps): VNode {
  const [choosing, setChoosing] = useState(false);
  const [words, results] = [tournamentText(), wordResults(board)];
  const isUnsent = tapped !== undefined && !tapped.failure;
  const shown = isUnsent ? tapped.result : board.result;
  const isUnplayed = /forfeit|void/.test(shown ?? "");

  const button = (result: BoardResult, content: VNode | string): VNode => (
    <button
      type="button"
      class={shown === `${result}-by-forfeit` ? `${result} forfeit` : result}
      aria-label={words.entering.result({ board: board.board, result: results[result] })}
      aria-pressed={shown === result}
      // A stray tap must not turn it into a game that somebody who had gone home won.
      onClick={() => (isUnplayed ? setChoosing(true) : onEnter(result))}
    >
      {content}
    </button>
  );
  const name = (side: Side): VNode => (
    <>
      {shown?.startsWith(side) && <Icon name={isUnsent ? "hourglass" : "check"} />}
      <PlayerName {...named(board[side])} />
    </>
  );
  async function choose(result: BoardResult): Promise<void> {
    onEnter(result);
  }
  function clear(): void {
    onEnter(null);
    setChoosing(false);
  }

  return (
    <li class={shown ? "decided" : undefined} aria-busy={isUnsent}>
      <small>{t().number(board.board)}</small>
      {button("soldiers", name("soldiers"))}
      {button("draw", "½")}
      {button("t3rminators", name("t3rminators"))}
      <IconButton
        icon="pencil"
        label={words.entering.more({ board: board.board })}
        onClick={() => setChoosing(true)}
      />
      {shown && isUnplayed && <p class="muted">{results[shown]}</p>}
      <Alert failure={tapped?.failure} />
      {choosing && (
        <ChooseResult
          title={words.entering.board({ board: board.board })}
          text={words.entering.forfeitText}
          board={{ ...board, result: shown }}
          onChoose={choose}
          onClose={() => setChoosing(false)}
        >
          {shown && !isOver && (
            <button type="button" class="button small" onClick={clear}>
              {words.entering.clear}
            </button>
          )}
        </ChooseResult>
      )}
    </li>
  );
}
