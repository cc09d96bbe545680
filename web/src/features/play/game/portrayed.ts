// How the players of a game are pictured.

import type { GameView } from "../../../domain/game/view";
import { chosenFace } from "../../../domain/player/face/chosen";
import type { Side } from "../../../platform/geometry";
import type { Portrayed } from "../../../ui/faces/art";

/** The player's own face comes from the device, where it is known offline and changes at once. */
export function portrayed(view: GameView, side: Side): Portrayed & { side: Side } {
  const { computer, level, face } = view.source.players.value[side] as Portrayed;
  return { computer, level, face: side === view.seat.value ? chosenFace.value : face, side };
}
