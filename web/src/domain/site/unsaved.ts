// Has the browser ask before the tab is closed or reloaded on something that only it holds.

import { hasHandedOver } from "../player/handing-over";

/** Returns the way to stop. */
export function guardUnsaved(isUnsaved: () => boolean = () => true): () => void {
  function ask(event: BeforeUnloadEvent): void {
    if (!isUnsaved() || hasHandedOver()) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  }
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
