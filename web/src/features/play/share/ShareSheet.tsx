// The sheet that shows the picture of a win. The code that draws it is fetched when it first opens.

import type { VNode } from "preact";
import type { GameView } from "../../../domain/game/view";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Sheet } from "../../../ui/widgets/Sheet";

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
