// The analysis board: its address follows the line on the board, and the device keeps the tree.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { dropBoard, keepBoard, keepEngineOn, kept, newId } from "../../../domain/studies/boards";
import type { Study } from "../../../domain/studies/stored";
import { isOnlyInMemory } from "../../../domain/studies/stored";
import { addresses } from "../../../platform/navigation/addresses";
import { recallForEntry, rememberForEntry } from "../../../platform/navigation/history-state";
import { go, query } from "../../../platform/navigation/router";
import { readLine } from "../../../platform/rules/records";
import { START } from "../../../platform/rules/rules";
import { PlayerNames } from "../PlayerNames";
import { fieldsSeenFrom } from "../public/address";
import { Damaged } from "../Refused";
import { Tool } from "../StudyFrame";
import { SaveTool } from "../saved/SaveTool";
import { BoardScreen } from "./BoardScreen";
import { Explorer } from "./explorer";
import { type Opened, open } from "./opening";
import { keepPlace } from "./places";
import { SetUp } from "./SetUp";
import { Share } from "./Share";
import { partsOf } from "./tree";

/** Browsers refuse to change the address as fast as a held key steps through the moves. */
const STEP_SETTLES_MS = 250;

/** The fields that say what is on the analysis board. `setup` holds a position that is being set up. */
function boardIn(address: string): string {
  const fields = new URL(address, location.href).searchParams;
  fields.delete("setup");
  return fields.toString();
}

export function AnalysisPage(): VNode {
  // The board begins afresh for any address but the one that it wrote itself.
  const board = boardIn(query.value);
  const visit = useRef({ written: board, number: 0 });
  const [, refresh] = useState({});
  if (board !== visit.current.written) {
    visit.current = { written: board, number: visit.current.number + 1 };
  }
  const opened = useMemo(() => open(board, recallForEntry("board")), [visit.current.number]);

  function write(address: string, id: string, how: How = "replaceState"): void {
    visit.current.written = boardIn(address);
    if (address !== location.pathname + location.search || id !== recallForEntry("board")) {
      history[how](null, "", address);
      rememberForEntry("board", id);
    }
    go(address);
  }

  function begin(address: string, how: How): void {
    visit.current.number++;
    write(address, newId(), how);
    refresh({});
  }

  if ("fault" in opened) return <Damaged {...opened} addressOf={addresses.analysisOf} />;
  return (
    <Screen
      key={visit.current.number}
      opened={opened}
      setUp={new URLSearchParams(query.value).get("setup")}
      onAddress={write}
      onBegin={begin}
    />
  );
}

type How = "pushState" | "replaceState";

interface ScreenProps {
  opened: Opened;
  /** The position that is being set up, if one is. */
  setUp: string | null;
  onAddress(address: string, id: string, how?: How): void;
  onBegin(address: string, how: How): void;
}

function Screen({ opened, setUp, onAddress, onBegin }: ScreenProps): VNode {
  const explorer = useModel(() => new Explorer(opened.given, opened));
  const [draft, setDraft] = useState(setUp);
  /** Whether the entry before this one in the history is the board, so that Cancel is Back. */
  const cameFromBoard = useRef(false);
  const [bottom, tree, { players }] = [explorer.bottom.value, explorer.tree.value, opened];
  const game = { ...explorer.game.value, players };
  const fields = fieldsSeenFrom(game, { turn: explorer.playback.turn.value, bottom });
  const address = addresses.analysisOf({ ...fields, setup: (setUp !== null && draft) || "" });
  const hasMore = useMemo(() => partsOf(tree).length, [tree]) > game.moves.length;
  const { id, isStored } = useKeeping(explorer, opened, boardIn(address));
  const words = studyText().analysis;

  useLayoutEffect(() => onAddress(address, id), [explorer.game.value, bottom, id]);
  // A later effect would leave the timer time to write into another entry of the history.
  useLayoutEffect(() => {
    const timer = setTimeout(onAddress, STEP_SETTLES_MS, address, id);
    return () => clearTimeout(timer);
  }, [address, id]);

  function openSetUp(): void {
    onAddress(address, id);
    cameFromBoard.current = true;
    setDraft(explorer.position.value);
    onAddress(addresses.analysisOf({ ...fields, setup: explorer.position.value }), id, "pushState");
  }

  function cancelSetUp(): void {
    if (cameFromBoard.current) history.back();
    else onAddress(addresses.analysisOf(fields), id);
  }

  function begin(start: string, how: How): void {
    const fresh = { start, moves: [], players: {}, result: null };
    onBegin(addresses.analysisOf(fieldsSeenFrom(fresh, { turn: 0, bottom })), how);
  }

  /** The study takes the board's place, in the history too, so that no stale twin is saved again. */
  function becomeStudy(study: Study): void {
    keepPlace(study.key, explorer.place.value);
    if (!isOnlyInMemory(study)) dropBoard(id);
    go(addresses.study(study.key), "replaceState");
  }

  if (setUp !== null) {
    const from = readLine(setUp).fault || !setUp.trim() ? explorer.position.value : setUp;
    return (
      <SetUp
        from={from}
        bottom={bottom}
        onChange={setDraft}
        // It takes the set-up's entry in the history, so Back returns to the moves that were tried.
        onDone={(start) => begin(start, "replaceState")}
        onCancel={cancelSetUp}
      />
    );
  }
  return (
    <BoardScreen
      explorer={explorer}
      title={words.title}
      subtitle={Object.keys(players).length > 0 && <PlayerNames players={players} />}
      tools={
        <>
          <Tool icon="pencil" text={studyText().setUp.action} onClick={openSetUp} />
          <Share address={address} hasMore={hasMore} />
          <SaveTool record={() => explorer.record.value} onSaved={becomeStudy} />
        </>
      }
      menu={
        <>
          <Tool icon="add" text={words.fresh} onClick={() => begin(START, "pushState")} />
          <Tool icon="book" text={studyText().save.list} href={addresses.studies} />
        </>
      }
    >
      {!isStored && hasMore && (
        <p class="analysis-unkept" role="alert">
          {words.unkept}
        </p>
      )}
    </BoardScreen>
  );
}

/** Stores each edit as it is made, since a tab may be killed with no warning. */
function useKeeping(
  explorer: Explorer,
  opened: Opened,
  latest: string,
): { id: string; isStored: boolean } {
  const [record, engineOn] = [explorer.record.value, explorer.engineOn.value];
  const own = useRef({ id: opened.id, record, stored: storedOf(opened.id) }).current;
  const [, refresh] = useState({});
  const [isStored, setStored] = useState(true);

  useLayoutEffect(() => {
    const stored = storedOf(own.id);
    const isOwn = stored === own.stored;
    if (record === own.record && !(stored && isOwn)) return;
    // Another tab has edited this board, and both are kept.
    if (stored && !isOwn) {
      own.id = newId();
      refresh({});
    }
    own.record = own.stored = record;
    setStored(keepBoard({ id: own.id, record, opened: opened.query, latest }));
  }, [record, latest]);

  useLayoutEffect(() => keepEngineOn(engineOn), [engineOn]);

  return { id: own.id, isStored };
}

function storedOf(id: string): string | undefined {
  return kept.latest().boards.find((board) => board.id === id)?.record;
}
