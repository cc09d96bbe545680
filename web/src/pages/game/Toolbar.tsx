// The line that says what is happening, and the game's few buttons.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { muted, toggleMuted } from "../../device/sounds";
import type { Table } from "../../game/table";
import { t, wordFailure } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { Confirm } from "../../widgets/Confirm";
import { Icon, IconButton } from "../../widgets/Icon";
import { wordOutcome } from "./Result";

interface ToolbarProps {
  table: Table;
  listOpen: boolean;
  onToggleList(): void;
}

interface Status {
  text: string;
  detail?: string;
  tone: "calm" | "go" | "warning";
}

export function Toolbar({ table, listOpen, onToggleList }: ToolbarProps): VNode {
  const { live, entry, playback, seat } = table;
  const [resigning, setResigning] = useState(false);
  const words = t().game;
  const { text, detail, tone } = statusOf(table);
  const playing = seat.value !== null && !live.over.value;
  const hasMoved = live.film.value.moves.length > (seat.value === "soldiers" ? 0 : 1);

  useEffect(() => {
    function backOut(event: KeyboardEvent): void {
      if (event.key === "Escape") entry.backOut();
    }
    addEventListener("keydown", backOut);
    return () => removeEventListener("keydown", backOut);
  }, []);

  function resign(): void {
    setResigning(false);
    live.resign();
  }

  return (
    <div class="toolbar">
      <a class="icon-button leave" href={addresses.lobby} aria-label={words.leave}>
        <Icon name="home" />
      </a>
      <p class={`status ${tone}`} role="status">
        {text} {detail && <small>{detail}</small>}
      </p>
      {entry.inChain.value ? (
        <button type="button" class="button small" onClick={entry.backOut}>
          <Icon name="undo" />
          {words.backOut}
        </button>
      ) : playback.inPast.value && !live.over.value ? (
        <button type="button" class="button small" onClick={() => playback.show(Infinity)}>
          {words.backToGame}
        </button>
      ) : (
        <>
          {!live.over.value && (
            <IconButton
              icon="list"
              class="list-switch"
              label={words.moves.title}
              aria-expanded={listOpen}
              onClick={onToggleList}
            />
          )}
          <IconButton
            icon={muted.value ? "muted" : "sound"}
            label={muted.value ? words.unmute : words.mute}
            onClick={toggleMuted}
          />
          {playing && (
            <IconButton icon="flag" label={words.resign.yes} onClick={() => setResigning(true)} />
          )}
        </>
      )}
      {playing && resigning && (
        <Confirm
          words={hasMoved ? words.resign : words.abandon}
          onYes={resign}
          onNo={() => setResigning(false)}
        />
      )}
    </div>
  );
}

function statusOf({ live, entry, playback, seat, open, doubted, ended, shown }: Table): Status {
  const words = t().game;
  const { outcome } = live.game.value;
  if (outcome && ended.value) {
    const { winner, reason } = wordOutcome(outcome);
    return { text: winner, detail: reason, tone: "calm" };
  }
  if (playback.inPast.value) return { text: words.inPast, tone: "warning" };
  if (entry.hint.value) return { text: words.hints[entry.hint.value], tone: "warning" };
  if (live.failure.value) return { text: wordFailure(live.failure.value), tone: "warning" };
  if (entry.inChain.value) return { text: words.jumpAgain, tone: "go" };
  if (entry.mustCapture.value)
    return { text: words.yourTurn, detail: words.mustCapture, tone: "go" };
  if (open.value || doubted.value) return { text: words.yourTurn, tone: "go" };
  return { text: seat.value ? words.theirTurn : words.toMove[shown.value.turn], tone: "calm" };
}
