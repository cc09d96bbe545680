// What the parts of a server game's screen are given.

import type { LiveGame } from "../../../domain/game/live-game";
import type { GameView } from "../../../domain/game/view";

export interface LiveProps {
  view: GameView;
  live: LiveGame;
}
