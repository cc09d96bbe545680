// One game: live, or finished and there to be stepped through.

import { useModel, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../../account/session";
import { fetchGame } from "../../api/client";
import { useLoad } from "../../api/loading";
import type { Game } from "../../api/types";
import { Board } from "../../board/Board";
import type { Side } from "../../board/geometry";
import { keepAwake } from "../../device/wake-lock";
import { soundTable } from "../../game/sounds";
import { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { useTitle } from "../../shell/title";
import { Confirm } from "../../widgets/Confirm";
import { NotLoaded } from "../../widgets/Notice";
import { MoveList } from "./MoveList";
import { Plate } from "./Plate";
import { Result } from "./Result";
import { Toolbar } from "./Toolbar";
import "./game.css";
import "./panels.css";

/** From here on, the count of turns to a draw stands out. */
const DRAW_NEAR = 10;

export function GamePage({ id }: { id: string }): VNode {
  const game = useLoad(() => fetchGame(id));
  // Which way up the board goes depends on who is looking.
  return game.data && me.value !== undefined ? (
    <Screen first={game.data} />
  ) : (
    <NotLoaded {...game} />
  );
}

function Screen({ first }: { first: Game }): VNode {
  const table = useModel(() => new Table(first));
  const [listOpen, setListOpen] = useState(false);
  const [resultWanted, setResultWanted] = useState(first.outcome === null);
  const bottom = table.seat.value ?? "soldiers";
  const over = table.live.over.value;

  useTitle(table.myTurn.value ? t().game.yourTurn : over ? t().game.over : t().game.title);
  useEffect(() => soundTable(table), []);
  useSignalEffect(() => (table.seat.value && !table.live.over.value ? keepAwake() : undefined));

  return (
    <div class={`game ${listOpen || over ? "list-open" : ""}`}>
      <h1 class="unseen">{t().game.title}</h1>
      <Plate table={table} side={opponentOf(bottom)} place="far" />
      <div class="arena">
        <GameBoard table={table} bottom={bottom} />
        {resultWanted && table.ended.value && !table.playback.inPast.value && (
          <Result table={table} onClose={() => setResultWanted(false)} />
        )}
      </div>
      <Plate table={table} side={bottom} place="near" />
      <MoveList table={table} />
      <Toolbar table={table} listOpen={listOpen} onToggleList={() => setListOpen(!listOpen)} />
      {table.doubted.value && (
        <Confirm words={t().game.repetition} onYes={table.confirm} onNo={table.reconsider} />
      )}
    </div>
  );
}

function GameBoard({ table, bottom }: { table: Table; bottom: Side }): VNode {
  const { entry } = table;
  const { pieces, trail, taken } = table.frame.value;
  const { turnsToDraw } = table.shown.value;
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: entry.lit.value,
    nudges: entry.nudges.value,
  };
  return (
    <Board
      label={t().board.label}
      pieces={pieces}
      bottom={bottom}
      marks={marks}
      labelled
      controls={entry}
    >
      {!table.live.over.value && (
        <p class={`draw-count ${turnsToDraw <= DRAW_NEAR ? "soon" : ""}`}>
          {t().game.turnsToDraw(turnsToDraw)}
        </p>
      )}
    </Board>
  );
}
