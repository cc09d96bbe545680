// How the players of a game are pictured.

import type { Side } from "../../board/geometry";
import type { Portrayed } from "../../faces/art";
import { chosenFace } from "../../faces/chosen";
import type { GameView } from "../../game/view";

/** The player's own face comes from the device, where it is known offline and changes at once. */
export function portrayed(view: GameView, side: Side): Portrayed & { side: Side } {
  const { computer, level, face } = view.source.players.value[side] as Portrayed;
  return { computer, level, face: side === view.seat.value ? chosenFace.value : face, side };
}
