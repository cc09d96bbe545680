// The game against Zen that one tap starts.

import type { ZenSetUp } from "../activity/state";
import { ladder } from "../player/progress/ladder";
import { suggestedLevel } from "./suggestion";

export function nextGame(): ZenSetUp {
  return { opponent: suggestedLevel(ladder.current.value), side: "soldiers" };
}
