// Which picture stands for a player.

import soldiers from "../art/soldier.svg";
import t3rminators from "../art/t3rminator.svg";
import type { Side } from "../board/geometry";

/** A game's seat fits this. */
export interface Portrayed {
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

/** The level's face or the chosen one. A code from a later release has none. */
export function portraitOf({ level, face }: Portrayed): string | undefined {
  // Whatever a person's code says, they never wear one of Zen's faces.
  return FILES[`./${level ?? (face?.startsWith("face-") && face)}.svg`];
}

/** The address of the portrait, else of the side's piece, else of a blank face. */
export function pictureOf(player: Portrayed): string {
  const piece = player.side && { soldiers, t3rminators }[player.side];
  return portraitOf(player) ?? piece ?? (FILES["./blank.svg"] as string);
}
