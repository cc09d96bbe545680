// A button for what cannot be undone: it asks, sends, and shows a refusal.

import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "./action";
import { Confirm } from "./Confirm";
import { Alert } from "./Notice";

interface AskedProps {
  words: ComponentProps<typeof Confirm>["words"];
  send(): Promise<unknown>;
  look?: string;
  /** What a screen reader calls it, where several have the same words. */
  label?: string;
  /** The button's words, if they are not those of the answer. */
  children?: ComponentChildren;
}

export function Asked({ words, send, look = "", label, children }: AskedProps): VNode {
  const action = useAction();
  const [asking, setAsking] = useState(false);

  function go(): void {
    setAsking(false);
    void action.run(send);
  }

  return (
    <>
      <button
        type="button"
        class={`button small ${look}`}
        aria-label={label}
        aria-disabled={action.busy}
        onClick={() => setAsking(!action.busy)}
      >
        {children ?? words.yes}
      </button>
      <Alert failure={action.failure} />
      {asking && <Confirm words={words} onYes={go} onNo={() => setAsking(false)} />}
    </>
  );
}
