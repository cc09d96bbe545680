// One ending drill, played to its end against the engine.

import { lessonText } from "virtual:text/lesson";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Announcer, wordMove, wordPosition } from "../../domain/game/Announcer";
import { BoardArea, FullHeight } from "../../domain/game/FullHeight";
import { notationWanted } from "../../domain/game/preferences";
import { useEnding } from "../../domain/task/ending";
import { soundBoard } from "../../domain/task/sounds";
import { TaskBar } from "../../domain/task/TaskBar";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { rememberForEntry } from "../../platform/navigation/history-state";
import { inspect, pathOf } from "../../platform/rules/rules";
import { Board } from "../../ui/board/Board";
import { Burst } from "../../ui/board/Burst";
import { arrowsAlong } from "../../ui/board/Drawing";
import { Confirm } from "../../ui/widgets/Confirm";
import { topicOf } from "./courses";
import { DrillGame } from "./drill-game";
import { drillStatus, wordOutcome } from "./drill-status";
import type { Drill } from "./drills";
import { learnt } from "./lessons";
import { Onward } from "./Onward";
import { ProgressDots } from "./ProgressDots";
import "./lessons.css";

export function DrillPage({ drill }: { drill: Drill }): VNode {
  const [tries, setTries] = useState(0);

  function restart(): void {
    rememberForEntry("drill", []);
    setTries(tries + 1);
  }

  return <Screen key={tries} drill={drill} onRestart={restart} />;
}

function Screen({ drill, onRestart }: { drill: Drill; onRestart(): void }): VNode {
  const game = useModel(() => new DrillGame(drill.start));
  const [outcome, position] = [game.outcome.value, game.position.value];
  const won = outcome?.winner === "soldiers";
  const { text, tone } = drillStatus(game);
  const { moves, positions } = game.history.value;
  const [before, latest] = [positions.at(-2), moves.at(-1)];

  useEffect(() => soundBoard(game), []);
  const { prompt, actions } = useEnding({
    over: Boolean(outcome),
    won,
    onWon: () => learnt.add(drill.name),
  });

  return (
    <FullHeight screen="task" class={won ? "solved" : ""}>
      <TaskBar
        title={topicOf(drill).title}
        progress={<ProgressDots stage={drill} />}
        list={{ address: addresses.lessons, label: lessonText().all }}
      />
      <div class="task-prompt" ref={prompt} tabIndex={-1}>
        <p aria-live="polite">{outcome ? wordOutcome(outcome) : lessonText().drill.ask}</p>
        {!outcome && (
          <b class="lesson-count">
            {t().game.turnsToDraw({ count: inspect(position).turnsToDraw })}
          </b>
        )}
      </div>
      <BoardArea>
        <p class="unseen">{wordPosition(position)}</p>
        <DrillBoard game={game} />
      </BoardArea>
      <p class={`task-status ${tone}`} role="status">
        {text}
      </p>
      <div class="task-actions" ref={actions}>
        {won ? (
          <Onward from={drill} />
        ) : (
          <>
            {!outcome && <Help game={game} />}
            <button type="button" class={outcome ? "button primary" : "button"} onClick={onRestart}>
              {outcome ? t().site.retry : lessonText().drill.restart}
            </button>
          </>
        )}
      </div>
      {game.losingMove.value && (
        <Confirm words={t().game.repetition} onYes={game.confirm} onNo={game.reconsider} />
      )}
      <Announcer text={before && latest ? wordMove(before, latest) : ""} occasion={moves} />
    </FullHeight>
  );
}

function DrillBoard({ game }: { game: DrillGame }): VNode {
  const { entry, hinted } = game;
  const { pieces, trail, taken } = game.frame.value;
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: entry.lit.value,
    nudges: entry.nudges.value,
    arrows: hinted.value ? arrowsAlong(pathOf(hinted.value)) : [],
  };
  return (
    <Board
      label={t().board.label}
      bottom="soldiers"
      {...{ pieces, marks }}
      labelled={notationWanted.value}
      controls={entry}
    >
      <Burst {...{ trail, taken }} bottom="soldiers" />
    </Board>
  );
}

function Help({ game }: { game: DrillGame }): VNode {
  if (game.engineFailed.value) {
    return (
      <button type="button" class="button primary" onClick={game.retryEngine}>
        {t().site.retry}
      </button>
    );
  }
  const inChain = game.entry.inChain.value;
  return (
    <button
      type="button"
      class="button"
      aria-disabled={!game.open.value}
      onClick={inChain ? game.entry.backOut : game.hint}
    >
      {inChain ? t().game.backOut : t().task.hint}
    </button>
  );
}
