// Draws its children one after another, so that a cheap phone can answer a touch in between.

import { type ComponentChildren, toChildArray, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** On coming back, the page must be whole at once for its scroll position to be restored. */
let wasShown = false;

export function InStages({ children }: { children: ComponentChildren }): VNode {
  const stages = toChildArray(children);
  const [shown, setShown] = useState(wasShown ? stages.length : 1);
  useEffect(() => {
    if (shown < stages.length) setShown(shown + 1);
    else wasShown = true;
  }, [shown]);
  return <>{stages.slice(0, shown)}</>;
}
