// The daily puzzle, to be solved on another site's page. It counts for nobody.

import { puzzleText } from "virtual:text/puzzle";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Attempt } from "../../domain/task/attempt";
import { Help, Speech, TaskBoard, TaskStatus } from "../../domain/task/TaskParts";
import { addresses } from "../../platform/navigation/addresses";
import { sharedLink } from "../../platform/navigation/link";
import { DAILY, dayOf } from "../puzzles/public/daily";
import { Goal, puzzleOn, taskOf } from "../puzzles/public/embedded";
import { Frame } from "./Frame";

export async function loadPuzzle(): Promise<VNode> {
  await puzzleText.load();
  return <EmbeddedPuzzle day={dayOf(new Date())} />;
}

function EmbeddedPuzzle({ day }: { day: number }): VNode {
  const [tries, setTries] = useState(0);
  return <Screen key={tries} day={day} onRetry={() => setTries(tries + 1)} />;
}

function Screen({ day, onRetry }: { day: number; onRetry(): void }): VNode {
  const puzzle = puzzleOn(day);
  const attempt = useModel(() => new Attempt(taskOf(puzzle)));
  const words = puzzleText();
  return (
    <Frame
      address={addresses.puzzle(DAILY)}
      above={<Goal puzzle={puzzle} />}
      board={<TaskBoard attempt={attempt} labelled={false} />}
      below={
        <>
          <TaskStatus attempt={attempt} />
          <Speech attempt={attempt} />
        </>
      }
    >
      {attempt.end.value ? (
        <>
          <button type="button" class="button" onClick={onRetry}>
            {words.retry}
          </button>
          <a
            class="button primary"
            href={sharedLink(addresses.puzzles)}
            target="_blank"
            rel="noopener"
          >
            {words.more}
          </a>
        </>
      ) : (
        <Help attempt={attempt} revealable />
      )}
    </Frame>
  );
}
