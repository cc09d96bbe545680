// Text to take away, with a button that copies it and room for others beside that.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { Icon } from "./Icon";
import "./copyable.css";

interface CopyableProps {
  label: string;
  text: string;
  /** Whether copying is the main thing to do here. */
  primary?: boolean;
  children?: ComponentChildren;
}

export function Copyable({ label, text, primary, children }: CopyableProps): VNode {
  const words = t().copying;
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = text.includes("\n") ? "textarea" : "input";
  const [state, setState] = useState<"copied" | "byHand">();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      // Chat apps' own browsers often refuse the clipboard, but still obey the old command.
      field.current?.select();
      setState(document.execCommand("copy") ? "copied" : "byHand");
    }
  }

  return (
    <div class="copyable">
      <Field
        ref={field}
        readOnly
        aria-label={label}
        value={text}
        onFocus={() => field.current?.select()}
      />
      {children}
      <button type="button" class={`button ${primary ? "primary" : ""}`} onClick={copy}>
        <Icon name={state === "copied" ? "check" : "copy"} />
        {state === "copied" ? words.copied : words.copy}
      </button>
      <p class={state === "byHand" ? "muted" : "unseen"} aria-live="polite">
        {state && words[state]}
      </p>
    </div>
  );
}
