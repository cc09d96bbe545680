// The line that says what is happening, and the game's few buttons.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../board/geometry";
import { muted, toggleMuted } from "../../device/sounds";
import { hasMoved } from "../../game/seat";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { LanguageChoice } from "../../shell/LanguageChoice";
import { Confirm } from "../../widgets/Confirm";
import { Icon, IconButton } from "../../widgets/Icon";
import { Sheet } from "../../widgets/Sheet";
import { statusOf } from "./status";

interface ToolbarProps {
  table: Table;
  menu: ((close: () => void) => ComponentChildren) | undefined;
  listOpen: boolean;
  onToggleList(): void;
}

export function Toolbar({ table, menu, listOpen, onToggleList }: ToolbarProps): VNode {
  const { entry, playback, over, playing } = table;
  const [asked, setAsked] = useState<"menu" | "resign" | null>(null);
  const close = (): void => setAsked(null);
  const words = t().game;

  useEffect(() => {
    function backOut(event: KeyboardEvent): void {
      if (event.key === "Escape") entry.backOut();
    }
    addEventListener("keydown", backOut);
    return () => removeEventListener("keydown", backOut);
  }, []);

  function flip(): void {
    table.flip();
    close();
  }

  return (
    <div class="toolbar">
      <a class="icon-button leave" href={addresses.lobby} aria-label={words.leave}>
        <Icon name="home" />
      </a>
      <StatusLine table={table} />
      {entry.inChain.value ? (
        <button type="button" class="button small" onClick={entry.backOut}>
          <Icon name="undo" />
          {words.backOut}
        </button>
      ) : playback.inPast.value && !over.value ? (
        <button type="button" class="button small" onClick={() => playback.show(Infinity)}>
          {words.backToGame}
        </button>
      ) : (
        <>
          {over.value ? (
            <IconButton icon="trophy" label={t().result.show} onClick={table.showResult} />
          ) : (
            <IconButton
              icon="list"
              class="list-switch"
              label={words.moves.title}
              aria-expanded={listOpen}
              onClick={onToggleList}
            />
          )}
          <IconButton icon="sliders" label={words.options} onClick={() => setAsked("menu")} />
          {playing.value && (
            <IconButton icon="flag" label={words.resign.yes} onClick={() => setAsked("resign")} />
          )}
        </>
      )}
      {asked === "menu" && (
        <Sheet title={words.options} onClose={close}>
          {menu?.(close)}
          <button type="button" class="option" onClick={toggleMuted}>
            <Icon name={muted.value ? "muted" : "sound"} />
            {muted.value ? words.unmute : words.mute}
          </button>
          <button type="button" class="option" onClick={flip}>
            <Icon name="flip" />
            {words.flip}
          </button>
          <LanguageChoice />
        </Sheet>
      )}
      {asked === "resign" && playing.value && <Resign table={table} onClose={close} />}
    </div>
  );
}

function StatusLine({ table }: { table: Table }): VNode {
  const { text, detail, tone } = statusOf(table);
  return (
    <p class={`status ${tone}`} role="status">
      {text} {detail && <small>{detail}</small>}
    </p>
  );
}

/** Of two who share the screen, it is the one to move who gives up. */
function Resign({ table, onClose }: { table: Table; onClose(): void }): VNode {
  const { source, seat, turn, played } = table;
  const side: Side = seat.value ?? turn.value;
  const { resign, resignSide, abandon } = t().game;
  const words = seat.value ? resign : { ...resign, ...resignSide[side] };

  function giveUp(): void {
    onClose();
    source.resign(side);
  }

  return (
    <Confirm
      words={hasMoved(side, turn.value, played.value) ? words : abandon}
      onYes={giveUp}
      onNo={onClose}
    />
  );
}
