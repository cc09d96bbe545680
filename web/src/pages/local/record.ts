// A game on this device as a file to download.

import type { Side } from "../../board/geometry";
import type { SavedGame } from "../../game/saved-game";
import { writeRecord } from "../../rules/records";

/** Records are in English, whatever the page's language. */
const ZEN_NAMES = { "zen-calm": "Zen Calm", "zen-master": "Zen Master" };

/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 600_000;

export async function recordOf(game: SavedGame): Promise<{ address: string; name: string }> {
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
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS);
  return { address, name: `sholo-guti-${day.join("-")}.pdn` };
}
