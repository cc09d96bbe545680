// One round's pairings and results.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import type { Board, BoardResult, Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { PlayerName, wordName } from "../../ui/widgets/PlayerName";
import { named, wordPoints } from "./wording";

export type Round = Tournament["rounds"][number];

const POINTS: Record<BoardResult, number[]> = {
  soldiers: [1, 0],
  t3rminators: [0, 1],
  draw: [0.5, 0.5],
  "soldiers-by-forfeit": [1, 0],
  "t3rminators-by-forfeit": [0, 1],
  void: [0, 0],
};

export function wordScore(result: BoardResult): string {
  return POINTS[result].map(wordPoints).join(" – ");
}

export function boardsOf({ pairings, walkovers }: Round): Board[] {
  return [...pairings, ...walkovers].sort((one, other) => one.board - other.board);
}

interface BoardsProps {
  tournament: Tournament;
  boards: Board[];
  bye: string | null;
  /** Goes at the end of a board's line. */
  beside?(board: Board): VNode | false;
}

export function Boards({ tournament, boards, bye, beside }: BoardsProps): VNode {
  return (
    <>
      <ol class="card rows boards" style={{ "--half": Math.ceil(boards.length / 2) }}>
        {boards.map((board) => {
          const Line = board.game ? "a" : "div";
          const link = board.game && { href: addresses.tournamentGame(board.game, tournament.id) };
          return (
            <li key={board.board}>
              <Line class="pairing" {...link}>
                <small class="muted">{t().number(board.board)}</small>
                <PlayerName {...named(board.soldiers)} />
                <Score
                  board={board}
                  isLive={board.game !== null && tournament.state === "running"}
                />
                <PlayerName {...named(board.t3rminators)} />
              </Line>
              {beside?.(board)}
            </li>
          );
        })}
      </ol>
      <Bye name={bye} />
    </>
  );
}

export function Bye({ name }: { name: string | null }): VNode | null {
  if (!name) return null;
  return <p class="muted bye">{tournamentText().boards.bye({ name: wordName(named(name)) })}</p>;
}

function Score({ board: { result, corrected }, isLive }: { board: Board; isLive: boolean }): VNode {
  const words = tournamentText().boards;
  const note = corrected ? words.corrected : /forfeit|void/.test(result ?? "") && words.forfeit;
  return (
    <span class="score">
      <b>{result ? wordScore(result) : "–"}</b> {note && <small>{note}</small>}
      {!result && isLive && <small class="live">{words.watch}</small>}
    </span>
  );
}
