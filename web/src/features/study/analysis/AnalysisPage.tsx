// The analysis board: reads its address, and keeps the address in step with the board.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MoveList } from "../../../domain/game/MoveList";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go, query } from "../../../platform/navigation/router";
import { readLine } from "../../../platform/rules/records";
import { opponentOf, pathOf, START } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { arrowsAlong } from "../../../ui/board/Drawing";
import { PlayerNames } from "../PlayerNames";
import { fieldsSeenFrom, studiedIn, type Viewpoint, viewpointIn } from "../public/address";
import type { Studied } from "../public/studied";
import { Damaged } from "../Refused";
import { StudyFrame, Tool } from "../StudyFrame";
import { Explorer } from "./explorer";
import { Findings } from "./Findings";
import { PlayOut } from "./PlayOut";
import { SetUp } from "./SetUp";
import { Share } from "./Share";
import "./analysis.css";

/** Browsers refuse to change the address as fast as a held key steps through the moves. */
const STEP_SETTLES_MS = 250;

/** The fields that say what is on the analysis board. `setup` holds a position that is being set up. */
function boardIn(search: string): string {
  const fields = new URLSearchParams(search);
  fields.delete("setup");
  return fields.toString();
}

export function AnalysisPage(): VNode {
  // The board begins afresh for any address but the one that it wrote itself.
  const board = boardIn(query.value);
  const visit = useRef({ written: board, number: 0 });
  if (board !== visit.current.written) {
    visit.current = { written: board, number: visit.current.number + 1 };
  }

  function write(address: string): void {
    visit.current.written = boardIn(new URL(address, location.href).search);
    go(address, "replaceState");
  }

  const fields = new URLSearchParams(query.value);
  const line = readLine(fields.get("position") ?? START, fields.get("moves") ?? "");
  if (line.fault)
    return <Damaged line={line} fault={line.fault} addressOf={addresses.analysisOf} />;
  return (
    <Screen
      key={visit.current.number}
      given={studiedIn(fields, line)}
      view={viewpointIn(fields)}
      setUp={fields.get("setup")}
      onAddress={write}
    />
  );
}

interface ScreenProps {
  given: Studied;
  view: Viewpoint;
  /** The position that is being set up, if one is. */
  setUp: string | null;
  onAddress(address: string): void;
}

function Screen({ given, view, setUp, onAddress }: ScreenProps): VNode {
  const explorer = useModel(() => new Explorer(given, view.turn));
  const [bottom, setBottom] = useState(view.bottom);
  const [draft, setDraft] = useState(setUp);
  /** Whether the entry before this one in the history is the board, so that Cancel is Back. */
  const cameFromBoard = useRef(false);
  const game = explorer.game.value;
  const fields = fieldsSeenFrom(game, { turn: explorer.playback.turn.value, bottom });
  const address = addresses.analysisOf({ ...fields, setup: (setUp !== null && draft) || "" });
  const words = studyText().analysis;

  useLayoutEffect(() => onAddress(address), [game, bottom]);
  // A later effect would leave the timer time to write into another entry of the history.
  useLayoutEffect(() => {
    const timer = setTimeout(onAddress, STEP_SETTLES_MS, address);
    return () => clearTimeout(timer);
  }, [address]);

  function openSetUp(): void {
    onAddress(address);
    cameFromBoard.current = true;
    setDraft(explorer.position.value);
    go(addresses.analysisOf({ ...fields, setup: explorer.position.value }));
  }

  function cancelSetUp(): void {
    if (cameFromBoard.current) history.back();
    else onAddress(addresses.analysisOf(fields));
  }

  function begin(start: string): void {
    // It takes the set-up's entry in the history, so Back returns to the moves that were tried.
    const fresh = { start, moves: [], players: {}, result: null };
    go(addresses.analysisOf(fieldsSeenFrom(fresh, { turn: 0, bottom })), "replaceState");
  }

  if (setUp !== null) {
    const from = readLine(setUp).fault || !setUp.trim() ? explorer.position.value : setUp;
    return (
      <SetUp
        from={from}
        bottom={bottom}
        onChange={setDraft}
        onDone={begin}
        onCancel={cancelSetUp}
      />
    );
  }
  return (
    <StudyFrame
      title={words.title}
      subtitle={Object.keys(game.players).length > 0 && <PlayerNames players={game.players} />}
      board={<ExplorerBoard explorer={explorer} bottom={bottom} />}
      tools={
        <>
          <Tool icon="flip" text={studyText().flip} onClick={() => setBottom(opponentOf(bottom))} />
          <Tool icon="pencil" text={studyText().setUp.action} onClick={openSetUp} />
          <Share address={address} />
          <PlayOut explorer={explorer} />
        </>
      }
    >
      <Findings explorer={explorer} />
      <MoveList
        history={explorer.history.value}
        playback={explorer.playback}
        beside={(index) =>
          [...(explorer.others.value.get(index) ?? [])].map((move) => (
            <button
              key={move}
              type="button"
              class="other"
              aria-label={words.otherLine({ move })}
              onClick={() => explorer.play(move, index)}
            >
              {move}
            </button>
          ))
        }
      />
    </StudyFrame>
  );
}

function ExplorerBoard({ explorer, bottom }: { explorer: Explorer; bottom: Side }): VNode {
  const { entry, playback, analysis } = explorer;
  const { pieces, trail, taken } = explorer.frame.value;
  const best = playback.settled.value && !entry.inChain.value && analysis.value?.lines[0]?.moves[0];
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: entry.lit.value,
    nudges: entry.nudges.value,
    arrows: best ? arrowsAlong(pathOf(best)) : [],
  };
  return <Board label={t().board.label} {...{ pieces, bottom, marks }} labelled controls={entry} />;
}
