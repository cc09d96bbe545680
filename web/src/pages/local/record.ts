// A game on this device as a file to download.

import type { Side } from "../../board/geometry";
import type { TextFile } from "../../device/files";
import type { SavedGame } from "../../game/saved-game";
import { writeRecord } from "../../rules/records";

/** Records are in English, whatever the page's language. */
const ZEN_NAMES = { "zen-calm": "Zen Calm", "zen-master": "Zen Master" };

export async function recordOf(game: SavedGame): Promise<TextFile> {
  const began = new Date(game.began);
  const day = [began.getFullYear(), began.getMonth() + 1, began.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  const nameOf = (side: Side): string =>
    game.opponent === "person" || side === game.side ? "?" : ZEN_NAMES[game.opponent];
  const text = await writeRecord(game, {
    Date: day.join("."),
    Soldiers: nameOf("soldiers"),
    T3rminators: nameOf("t3rminators"),
  });
  return { text, name: `sholo-guti-${day.join("-")}.pdn` };
}
