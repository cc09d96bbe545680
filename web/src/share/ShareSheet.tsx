// The sheet that shows the picture of a win. The code that draws it is fetched when it first opens.

import type { VNode } from "preact";
import type { Side } from "../board/geometry";
import type { GameView } from "../game/view";
import { t } from "../i18n/catalogue";
import { lazy } from "../shell/route";
import { Sheet } from "../widgets/Sheet";

const WinPicture = lazy(async () => (await import("./WinPicture")).loadWinPicture());

interface ShareSheetProps {
  view: GameView;
  winner: Side;
  onClose(): void;
}

export function ShareSheet({ onClose, ...game }: ShareSheetProps): VNode {
  return (
    <Sheet title={t().result.share} onClose={onClose}>
      <WinPicture {...game} />
    </Sheet>
  );
}
