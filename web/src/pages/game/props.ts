// What the parts of a server game's screen are given.

import type { LiveGame } from "../../game/live-game";
import type { GameView } from "../../game/view";

export interface LiveProps {
  view: GameView;
  live: LiveGame;
}
