// The game screen. It serves every kind of game, and has places for what each kind adds.

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Side } from "../../board/geometry";
import { keepAwake } from "../../device/wake-lock";
import { Log } from "../../game/Announcer";
import { narrateTable } from "../../game/commentary";
import { soundTable } from "../../game/sounds";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { useTitle } from "../../shell/title";
import { Confirm } from "../../widgets/Confirm";
import { Icon } from "../../widgets/Icon";
import { Keys } from "./Keys";
import { MoveList } from "./MoveList";
import { Plate } from "./Plate";
import { type Ending, Result } from "./Result";
import { Toolbar } from "./Toolbar";
import "./game.css";
import "./panels.css";
import "./overlays.css";

/** From here on, the count of turns to a draw stands out. */
const DRAW_NEAR = 10;

interface ScreenProps extends Ending {
  table: Table;
  /** Turns the far side's things round, for a player who sits across the device. */
  facing?: boolean;
  /** Goes into a player's plate. */
  beside?(side: Side): ComponentChildren;
  /** Stands beside the far triangle while the game is live. */
  corner?: ComponentChildren;
  /** Goes at the top of the menu. */
  menu?(close: () => void): ComponentChildren;
}

export function Screen(props: ScreenProps): VNode {
  const { table, facing, beside, corner, menu, ...ending } = props;
  const [listOpen, setListOpen] = useState(false);
  const [bottom, over] = [table.bottom.value, table.over.value];
  const top = opponentOf(bottom);

  useEffect(() => soundTable(table), []);
  useEffect(() => narrateTable(table), []);
  useSignalEffect(() => (table.playing.value ? keepAwake() : undefined));

  const classes = [
    "game",
    !over && "live",
    (listOpen || over) && "list-open",
    facing && `facing far-${top}`,
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <Heading table={table} />
      <Plate table={table} side={top} place="far">
        {beside?.(top)}
      </Plate>
      <div class="arena">
        <GameBoard table={table}>
          {over ? (
            <a class="corner" href={ending.review} hidden={table.resultShown.value}>
              <Icon name="lens" />
              {t().result.review}
            </a>
          ) : (
            corner
          )}
        </GameBoard>
        {table.resultShown.value && <Result table={table} {...ending} />}
      </div>
      <Keys table={table} />
      <Plate table={table} side={bottom} place="near">
        {beside?.(bottom)}
      </Plate>
      <MoveList table={table} />
      <Toolbar
        table={table}
        menu={menu}
        listOpen={listOpen}
        onToggleList={() => setListOpen(!listOpen)}
      />
      {table.doubted.value && (
        <Confirm words={t().game.repetition} onYes={table.confirm} onNo={table.reconsider} />
      )}
      <Commentary table={table} />
    </div>
  );
}

// What changes with every move is read in the parts below, so that the rest is not drawn again.

function Heading({ table }: { table: Table }): VNode {
  const words = t().game;
  const mine = table.seat.value && table.myTurn.value;
  useTitle(mine ? words.yourTurn : table.over.value ? words.over : words.title);
  return <h1 class="unseen">{words.title}</h1>;
}

function Commentary({ table }: { table: Table }): VNode {
  return <Log lines={table.spoken.value} />;
}

function GameBoard({ table, children }: { table: Table; children: ComponentChildren }): VNode {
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
      bottom={table.bottom.value}
      marks={marks}
      labelled
      controls={entry}
    >
      {!table.over.value && (
        <p class={`draw-count ${turnsToDraw <= DRAW_NEAR ? "soon" : ""}`}>
          {t().game.turnsToDraw(turnsToDraw)}
        </p>
      )}
      {children}
    </Board>
  );
}
