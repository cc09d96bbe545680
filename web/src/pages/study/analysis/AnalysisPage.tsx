// The analysis board: reads its address, and keeps the address in step with the board.

import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/Board";
import { arrowsAlong } from "../../../board/Drawing";
import type { Side } from "../../../board/geometry";
import { MoveList } from "../../../game/MoveList";
import { t } from "../../../i18n/catalogue";
import { readLine } from "../../../rules/records";
import { opponentOf, type Played, pathOf, START } from "../../../rules/rules";
import { addresses } from "../../../shell/addresses";
import { go, query } from "../../../shell/router";
import { lineSeenFrom, type Viewpoint, viewpointIn } from "../address";
import { Frame, Tool } from "../Frame";
import { Damaged } from "../Refused";
import { Explorer } from "./explorer";
import { Findings } from "./Findings";
import { PlayOut } from "./PlayOut";
import { SetUp } from "./SetUp";
import { Share } from "./Share";
import "./analysis.css";

/** Browsers refuse to change the address as fast as a held key steps through the moves. */
const STEP_SETTLES_MS = 250;

export function AnalysisPage(): VNode {
  // The board begins afresh for any address but the one that it wrote itself.
  const visit = useRef({ written: query.value, number: 0 });
  if (query.value !== visit.current.written) {
    visit.current = { written: query.value, number: visit.current.number + 1 };
  }

  function write(address: string): void {
    visit.current.written = new URL(address, location.href).search;
    go(address, "replaceState");
  }

  const fields = new URLSearchParams(query.value);
  const line = readLine(fields.get("position") ?? START, fields.get("moves") ?? "");
  return line.fault ? (
    <Damaged line={line} fault={line.fault} addressOf={addresses.analysisOf} />
  ) : (
    <Screen key={visit.current.number} given={line} view={viewpointIn(fields)} onAddress={write} />
  );
}

interface ScreenProps {
  given: Played;
  view: Viewpoint;
  onAddress(address: string): void;
}

function Screen({ given, view, onAddress }: ScreenProps): VNode {
  const explorer = useModel(() => new Explorer(given, view.turn));
  const [bottom, setBottom] = useState(view.bottom);
  const [settingUp, setSettingUp] = useState(false);
  const [game, turn] = [explorer.game.value, explorer.playback.turn.value];
  const address = addresses.analysisOf(lineSeenFrom(game, { turn, bottom }));
  const words = t().analysis;

  useLayoutEffect(() => onAddress(address), [game, bottom]);
  useEffect(() => {
    const timer = setTimeout(onAddress, STEP_SETTLES_MS, address);
    return () => clearTimeout(timer);
  }, [address]);

  function begin(start: string): void {
    setSettingUp(false);
    // A new entry in the history, so that Back returns to the moves that were tried.
    go(addresses.analysisOf(lineSeenFrom({ start, moves: [] }, { turn: 0, bottom })));
  }

  if (settingUp) {
    const cancel = (): void => setSettingUp(false);
    return (
      <SetUp from={explorer.position.value} bottom={bottom} onDone={begin} onCancel={cancel} />
    );
  }
  return (
    <Frame
      title={words.title}
      board={<ExplorerBoard explorer={explorer} bottom={bottom} />}
      tools={
        <>
          <Tool icon="flip" text={t().study.flip} onClick={() => setBottom(opponentOf(bottom))} />
          <Tool icon="pencil" text={t().setUp.action} onClick={() => setSettingUp(true)} />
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
              aria-label={words.otherLine(move)}
              onClick={() => explorer.play(move, index)}
            >
              {move}
            </button>
          ))
        }
      />
    </Frame>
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
