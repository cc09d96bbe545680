// What the engine makes of the position on the board, or why it says nothing.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Announcer, wordMove } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import type { Analysis, Evaluation } from "../../../platform/rules/calls";
import { inspect } from "../../../platform/rules/rules";
import { liveGame } from "../fair-play";
import { wordResult } from "../public/result";
import { EngineFailure } from "../StudyFrame";
import { chances, wordEnding, wordEvaluation } from "../wording";
import type { Explorer } from "./explorer";

export function Findings({ explorer }: { explorer: Explorer }): VNode {
  const { entry, playback, history } = explorer;
  const result = playback.inPast.value ? null : wordResult(explorer.game.value);
  const hint = entry.hint.value && t().game.hints[entry.hint.value];
  const side = inspect(explorer.position.value).turn;
  const turn = playback.turn.value;
  const lastMove = history.value.moves[turn - 1];
  const played = lastMove ? wordMove(positionAt(history.value, turn - 1), lastMove) : "";
  const state = result ? `${result.winner} · ${result.reason}` : t().game.toMove[side];

  return (
    <div class="analysis-findings">
      {result && explorer.outcome.value ? (
        <div class="study-interruption">
          <strong>{result.winner}</strong>
          <p class={result.disputed ? "disputed" : "muted"}>{result.reason}</p>
        </div>
      ) : (
        <>
          <p class={`to-move ${hint ? "hint" : ""}`}>
            {!result && <i class={`token ${side}`} />}
            <span>{hint || (entry.inChain.value ? t().game.jumpAgain : state)}</span>
            {entry.inChain.value && (
              <button type="button" class="button small" onClick={entry.backOut}>
                {t().game.backOut}
              </button>
            )}
          </p>
          <EngineView explorer={explorer} />
        </>
      )}
      <Announcer text={hint || `${played} ${state}`} occasion={entry.nudges.value} />
    </div>
  );
}

function EngineView({ explorer }: { explorer: Explorer }): VNode {
  if (liveGame.value) {
    return (
      <div class="study-interruption">
        <p>{studyText().noHelp}</p>
        <a class="button small" href={addresses.game(liveGame.value)}>
          {studyText().toGame}
        </a>
      </div>
    );
  }
  if (explorer.job.failed.value) return <EngineFailure onRetry={explorer.job.retry} />;
  return (
    <BestLines
      key={explorer.position.value}
      analysis={explorer.analysis.value}
      onPlay={explorer.play}
    />
  );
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
