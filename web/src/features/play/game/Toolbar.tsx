// The line that says what is happening, and the game's few buttons.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { notationWanted, zenQuiet } from "../../../domain/game/preferences";
import type { GameView } from "../../../domain/game/view";
import { ThemeChoice } from "../../../domain/player/ThemeChoice";
import { muted } from "../../../platform/device/sounds";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { resignation } from "../../../platform/rules/rules";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { LanguageChoice } from "../../../ui/widgets/LanguageChoice";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Toggle } from "../../../ui/widgets/Toggle";
import { OnlyMoveOption } from "./only-move-option";
import { statusOf } from "./status";

interface ToolbarProps {
  view: GameView;
  menu: ((close: () => void) => ComponentChildren) | undefined;
  hasCharacter: boolean;
}

export function Toolbar({ view, menu, hasCharacter }: ToolbarProps): VNode {
  const { entry, playback, over, playing } = view;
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
    view.flip();
    close();
  }

  return (
    <div class="toolbar">
      <a class="icon-button leave" href={addresses.lobby} aria-label={words.leave}>
        <Icon name="home" />
      </a>
      <StatusLine view={view} />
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
          <IconButton
            icon="list"
            label={words.moves.title}
            aria-expanded={notationWanted.value}
            onClick={() => (notationWanted.value = !notationWanted.value)}
          />
          <IconButton icon="sliders" label={words.options} onClick={() => setAsked("menu")} />
        </>
      )}
      {/* It keeps the last place, so that no other button is ever where Resign will be. */}
      {over.value ? (
        <IconButton icon="trophy" label={t().result.show} onClick={view.showResult} />
      ) : (
        playing.value && (
          <IconButton icon="flag" label={words.resign.yes} onClick={() => setAsked("resign")} />
        )
      )}
      {asked === "menu" && (
        <Sheet title={words.options} onClose={close}>
          {menu?.(close)}
          <Toggle
            of={muted}
            icon={muted.value ? "muted" : "sound"}
            words={[words.mute, words.unmute]}
          />
          {hasCharacter && (
            <Toggle of={zenQuiet} icon="speech" words={[words.quietZen, words.livelyZen]} />
          )}
          {playing.value && <OnlyMoveOption />}
          <button type="button" class="option" onClick={flip}>
            <Icon name="flip" />
            {words.flip}
          </button>
          <ThemeChoice />
          <LanguageChoice />
        </Sheet>
      )}
      {asked === "resign" && playing.value && <Resign view={view} onClose={close} />}
    </div>
  );
}

function StatusLine({ view }: { view: GameView }): VNode {
  const { text, detail, tone } = statusOf(view);
  return (
    <p class={`status ${tone}`} role="status">
      {text} {detail && <small>{detail}</small>}
    </p>
  );
}

/** Of two who share the screen, it is the one to move who gives up. */
function Resign({ view, onClose }: { view: GameView; onClose(): void }): VNode {
  const { source, seat, turn } = view;
  const side: Side = seat.value ?? turn.value;
  const { moves, positions } = source.history.value;
  const { winner } = resignation(
    { start: positions[0] as string, moves },
    source.given.value,
    side,
  );
  const { resign, resignSide, abandon } = t().game;
  const words = seat.value ? resign : { ...resign, ...resignSide[side] };

  function giveUp(): void {
    onClose();
    source.resign(side);
  }

  return (
    <Confirm
      words={winner || source.forfeits.value ? words : abandon}
      onYes={giveUp}
      onNo={onClose}
    />
  );
}
