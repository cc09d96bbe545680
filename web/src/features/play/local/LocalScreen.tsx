// A game on this device, on the same screen as any other.

import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { deviceGameId } from "../../../domain/game/finished";
import { LocalGame } from "../../../domain/game/local-game";
import type { SetUp } from "../../../domain/game/local-set-up";
import type { SavedGame } from "../../../domain/game/saved-game";
import { GameView } from "../../../domain/game/view";
import { saveText } from "../../../platform/device/files";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { addressOfReview } from "../../study/public/address";
import { useOnlyMove } from "../game/only-move-option";
import { PlayOn } from "../game/PlayOn";
import { AgainButton } from "../game/Rematch";
import { Screen } from "../game/Screen";
import { statusOf } from "../game/status";
import { Waiting } from "../game/Waiting";
import { recordOf } from "./record";

interface LocalScreenProps {
  first: SavedGame;
  onAgain(setUp: SetUp): void;
  onLeave(): void;
  onReplaced(): void;
}

export function LocalScreen({ first, onAgain, onLeave, onReplaced }: LocalScreenProps): VNode {
  const local = useModel(() => new LocalGame(first, onReplaced));
  const view = useModel(() => new GameView(local));
  useOnlyMove(view, 0);
  const twoPlayers = first.opponent === "person";
  const facing = local.facing.value;
  // The game is read only once it is over, so that a move does not draw the whole screen again.
  const review = view.over.value ? addressOfReview(local.saved.value) : addresses.records;
  const words = t().local;
  const again = (opponent: SetUp["opponent"]): void =>
    onAgain({ ...first, opponent, moves: first.moves.slice(0, first.given) });

  return (
    <Screen
      view={view}
      facing={facing}
      review={review}
      download={() => recordOf(local.saved.value).then(saveText)}
      beside={(side) => facing && side !== view.bottom.value && <Prompt view={view} side={side} />}
      corner={!twoPlayers && <Waiting view={view} minutes={first.minutes} />}
      greet={first.minutes && !view.over.value && <PauseButton local={local} />}
      menu={(close) => (
        <>
          <button type="button" class="option" onClick={onLeave}>
            <Icon name="play" />
            {t().result.newGame}
          </button>
          {twoPlayers && (
            <button
              type="button"
              class="option"
              onClick={() => {
                local.toggleFacing();
                close();
              }}
            >
              <Icon name="people" />
              {facing ? words.sideBySide : words.faceToFace}
            </button>
          )}
        </>
      )}
      again={
        first.opponent === "person" ? (
          <AgainButton onClick={() => again("person")} />
        ) : (
          <PlayOn id={deviceGameId(first)} level={first.opponent} onPlay={again} />
        )
      }
    />
  );
}

function PauseButton({ local }: { local: LocalGame }): VNode {
  const paused = local.paused.value;
  const label = paused ? t().game.unpause : t().game.pause;
  return (
    <IconButton
      icon={paused ? "play" : "pause"}
      class="greet"
      label={label}
      onClick={local.togglePause}
    />
  );
}

/** The status line again, for the player across the device. */
function Prompt({ view, side }: { view: GameView; side: Side }): VNode | null {
  const { text, detail, tone } = statusOf(view);
  if (!view.over.value && view.turn.value !== side) return null;
  const plainTurn = tone === "go" && !view.entry.inChain.value;
  return (
    <span class={`prompt ${tone}`} aria-hidden="true">
      {plainTurn ? (detail ?? t().game.yourTurn) : text}
    </span>
  );
}
