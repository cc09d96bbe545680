// The game against Zen that one tap starts.

import { ladder } from "../player/progress/ladder";
import type { ZenSetUp } from "./start";
import { suggestedLevel } from "./suggestion";

export function nextGame(): ZenSetUp {
  return { opponent: suggestedLevel(ladder.current.value), side: "soldiers" };
}
