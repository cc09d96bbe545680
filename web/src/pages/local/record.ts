// A game on this device as a file to download.

import type { TextFile } from "../../device/files";
import { type SavedGame, zenNameOf } from "../../game/saved-game";
import { writeRecord } from "../../rules/records";

export async function recordOf(game: SavedGame): Promise<TextFile> {
  const began = new Date(game.began);
  const day = [began.getFullYear(), began.getMonth() + 1, began.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  const text = await writeRecord(game, {
    Date: day.join("."),
    Soldiers: zenNameOf(game, "soldiers") ?? "?",
    T3rminators: zenNameOf(game, "t3rminators") ?? "?",
  });
  return { text, name: `sholo-guti-${day.join("-")}.pdn` };
}
