// A game on this device as a file to download.

import { levelPlaying, type SavedGame } from "../../../domain/game/saved-game";
import { RECORD_NAMES } from "../../../platform/api/levels";
import type { TextFile } from "../../../platform/device/files";
import type { Side } from "../../../platform/geometry";
import { writeRecord } from "../../../platform/rules/records";

export async function recordOf(game: SavedGame): Promise<TextFile> {
  const began = new Date(game.began);
  const day = [began.getFullYear(), began.getMonth() + 1, began.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  function nameOf(side: Side): string {
    const level = levelPlaying(game, side);
    return level ? RECORD_NAMES[level] : "?";
  }
  const text = await writeRecord(game, {
    Date: day.join("."),
    Soldiers: nameOf("soldiers"),
    T3rminators: nameOf("t3rminators"),
  });
  return { text, name: `sholo-guti-${day.join("-")}.pdn` };
}
