// The recovery code that the player has still to keep. It is shown only once, so it outlasts a reload.

import { signal } from "@preact/signals";
import { fieldsOf, recallForTab, rememberForTab } from "../../platform/storage/storage";
import { hearTabs, tellTabs } from "../../platform/storage/tabs";

type CodeState =
  | { is: "none" }
  /** A request that makes a code has not been answered, so one may exist that nobody has seen. */
  | { is: "owed" }
  /** `occasion` is the form that it came from, where it is shown. */
  | { is: "shown"; name: string; code: string; occasion: string };

/** There is one at a time, since each new code ends the one before. */
export const recoveryCode = signal(readCode(recallForTab("recovery-code")));

hearTabs("recovery-code", () => setCode({ is: "none" }));

export function setCode(state: CodeState): void {
  recoveryCode.value = state;
  rememberForTab("recovery-code", state.is === "none" ? null : JSON.stringify(state));
}

/** Shows a new code here, and takes the dead one off any other tab. */
export function showCode(name: string, code: string, occasion: string): void {
  setCode({ is: "shown", name, code, occasion });
  tellTabs("recovery-code");
}

function readCode(text: string | null): CodeState {
  const { is, name, code, occasion } = fieldsOf(text);
  if (typeof name === "string" && typeof code === "string" && typeof occasion === "string") {
    return { is: "shown", name, code, occasion };
  }
  return is === "owed" ? { is } : { is: "none" };
}
