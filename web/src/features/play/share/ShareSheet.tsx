// The sheet that shares a finished game. The code that draws it is fetched when it first opens.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import type { GameView } from "../../../domain/game/view";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Sheet } from "../../../ui/widgets/Sheet";

const ShareGame = lazy(async () => (await shareText.alongside(import("./ShareGame"))).ShareGame);

interface ShareSheetProps {
  view: GameView;
  /** Saves the game's record as a file. */
  download?(): Promise<void>;
  onClose(): void;
}

export function ShareSheet({ onClose, ...game }: ShareSheetProps): VNode {
  return (
    <Sheet title={t().result.share} onClose={onClose}>
      <ShareGame {...game} />
    </Sheet>
  );
}
