// Which picture stands for a player.

import type { Side } from "../../platform/geometry";
import soldiers from "../art/soldier.svg";
import t3rminators from "../art/t3rminator.svg";

/** A game's seat fits this. */
export interface Portrayed {
  /** Zen, or a bot if there is no level. */
  computer?: boolean | undefined;
  /** The code of one of Zen's levels. */
  level?: string | null | undefined;
  /** The code of the face that a person chose. */
  face?: string | null | undefined;
  side?: Side | undefined;
}

/** Only the addresses. A picture is fetched when it is shown. */
const FILES = import.meta.glob<string>("./*.svg", {
  base: "../art/faces",
  eager: true,
  import: "default",
});

/** The level's face, the one that all bots share, or the chosen one. A later release's code has none. */
export function portraitOf({ computer, level, face }: Portrayed): string | undefined {
  // Whatever was chosen, a bot never wears a person's face, nor a person a computer's.
  return FILES[`./${level ?? (computer ? "bot" : face?.startsWith("face-") && face)}.svg`];
}

/** The address of the portrait, else of the side's piece, else of a blank face. */
export function pictureOf(player: Portrayed): string {
  const piece = player.side && { soldiers, t3rminators }[player.side];
  return portraitOf(player) ?? piece ?? (FILES["./blank.svg"] as string);
}
