// Why something did not reach the opponent. A block is told gently, and never called one.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Failure } from "../../api/client";
import type { GameView } from "../../game/view";
import { Alert } from "../../widgets/Notice";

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
