// Why something did not reach the opponent. A block is told gently, and never called one.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import type { Failure } from "../../../platform/api/client";
import { Alert } from "../../../ui/widgets/Notice";

interface NotSentProps {
  view: GameView;
  failure: Failure | null;
  /** What to say if either player has blocked the other. */
  unwanted: string;
}

export function NotSent({ view, failure, unwanted }: NotSentProps): VNode {
  const blocked = failure === "not-accepted";
  useEffect(() => {
    if (blocked) view.say(unwanted);
  }, [blocked]);
  return blocked ? <p class="muted">{unwanted}</p> : <Alert failure={failure} />;
}
