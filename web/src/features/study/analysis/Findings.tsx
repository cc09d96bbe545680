// What is said of the position on the board: its state, its comment, and the engine's view.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { Announcer, wordMove } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import type { Analysis, Evaluation } from "../../../platform/rules/calls";
import { inspect } from "../../../platform/rules/rules";
import { BookMoves } from "../book/BookMoves";
import { wordFault } from "../public/fault-wording";
import { wordResult } from "../public/result";
import { EngineFailure } from "../StudyFrame";
import { chances, wordEnding, wordEvaluation } from "../wording";
import type { Explorer } from "./explorer";

/** Whose move it is, or what has just gone wrong, and the engine's switch. */
export function Status({ explorer }: { explorer: Explorer }): VNode {
  const { entry, playback, history, engineOn } = explorer;
  const result = playback.inPast.value ? null : wordResult(explorer.game.value);
  const [notice, words] = [explorer.notice.value, studyText().analysis];
  const hint =
    (entry.hint.value && t().game.hints[entry.hint.value]) ||
    (notice === "deleted" ? words.deleted : notice && wordFault(notice));
  const side = inspect(explorer.position.value).turn;
  const turn = playback.turn.value;
  const lastMove = history.value.moves[turn - 1];
  const played = lastMove ? wordMove(positionAt(history.value, turn - 1), lastMove) : "";
  const state = result ? `${result.winner} · ${result.reason}` : t().game.toMove[side];
  const { preface, comment } = explorer.branch.value;

  return (
    <div class={`analysis-status ${hint ? "hint" : ""}`}>
      {!result && <i class={`token ${side}`} />}
      <p class={result?.disputed ? "disputed" : undefined}>
        {hint || (entry.inChain.value ? t().game.jumpAgain : state)}
      </p>
      {entry.inChain.value ? (
        <button key="back" type="button" class="button small" onClick={entry.backOut}>
          {t().game.backOut}
        </button>
      ) : notice === "deleted" ? (
        <button key="undo" type="button" class="button small" onClick={explorer.undo}>
          {studyText().keys.undo}
        </button>
      ) : (
        <button
          type="button"
          role="switch"
          aria-checked={engineOn.value}
          onClick={() => (engineOn.value = !engineOn.value)}
        >
          {words.engine}
          <i />
        </button>
      )}
      <Announcer
        text={hint || [preface, played, comment, state].filter(Boolean).join(" ")}
        occasion={entry.nudges.value}
      />
    </div>
  );
}

export function Findings({ explorer }: { explorer: Explorer }): VNode {
  const { preface, comment } = explorer.branch.value;
  const said = [preface, comment].filter(Boolean).join("\n").trim();
  const isOver = explorer.outcome.value !== null;
  return (
    // A keyboard must reach it to scroll a long comment. The key begins each position at the top.
    <div
      key={explorer.position.value}
      class={`analysis-findings ${explorer.engineOn.value ? "with-engine" : ""}`}
      tabIndex={said ? 0 : undefined}
    >
      {said && (
        <p class="analysis-comment" dir="auto">
          {said}
        </p>
      )}
      {explorer.engineOn.value && !isOver && (
        <div class="engine-view">
          <EngineView explorer={explorer} />
        </div>
      )}
      {explorer.showsBook.value && (
        <BookMoves position={explorer.position.value} onPlay={explorer.play} />
      )}
    </div>
  );
}

function EngineView({ explorer }: { explorer: Explorer }): VNode {
  if (runningGame.value) {
    return (
      <div class="study-interruption">
        <p>{studyText().noHelp}</p>
        <a class="button small" href={addresses.game(runningGame.value)}>
          {studyText().toGame}
        </a>
      </div>
    );
  }
  if (explorer.job.failed.value) return <EngineFailure onRetry={explorer.job.retry} />;
  return <BestLines analysis={explorer.analysis.value} onPlay={explorer.play} />;
}

function BestLines(props: { analysis: Analysis | null; onPlay(move: string): void }): VNode {
  const { lines = [], ending, depth } = props.analysis ?? {};
  const best = lines[0]?.evaluation;
  const words = studyText().analysis;
  const meantAt = useMeantMove(lines.map(({ moves }) => moves[0] ?? ""));
  return (
    <>
      <p class="verdict">
        <strong>
          {ending ? wordEnding(ending) : best ? wordEvaluation(best) : words.thinking}
        </strong>
        {depth !== undefined && !ending && <small>{words.depth({ depth })}</small>}
      </p>
      <div class="balance" style={{ "--soldiers-share": (1 + (best ? chances(best) : 0)) / 2 }} />
      <ol aria-label={words.bestLines}>
        {lines.map(({ evaluation, moves: [first = "", ...rest] }, row) => (
          <li key={first}>
            <button type="button" onClick={(event) => props.onPlay(meantAt(row, event) ?? first)}>
              <Score evaluation={evaluation} /> <b>{first}</b> <span>{rest.join(" ")}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** A finger that is already on its way to a row cannot turn aside in less time than this. */
const REACTION_MS = 300;

/** A deeper search reorders the lines. For a tap just after that, it gives the row's earlier move. */
function useMeantMove(moves: string[]): (row: number, tap: MouseEvent) => string | undefined {
  const rows = useRef({ moves, before: moves, changedAt: -Infinity });
  if (moves.join() !== rows.current.moves.join()) {
    rows.current = { moves, before: rows.current.moves, changedAt: performance.now() };
  }
  // A key's click has no detail, and goes to the move that has the focus.
  return (row, { detail }) =>
    detail > 0 && performance.now() - rows.current.changedAt < REACTION_MS
      ? rows.current.before[row]
      : undefined;
}

/** In pieces, for the Soldiers. */
function Score({ evaluation }: { evaluation: Evaluation }): VNode {
  const { lead, leader, certain } = evaluation;
  return (
    <span class={`score ${leader ?? ""}`}>
      {leader && <i class={`token ${leader}`} role="img" aria-label={t().sides[leader]} />}
      {certain ? studyText().analysis.wins : t().signed(Math.round(lead / 10) / 10)}
    </span>
  );
}
