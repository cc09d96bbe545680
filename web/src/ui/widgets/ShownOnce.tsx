// A secret that the server tells only once, on show until its owner has kept it.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Copyable } from "./Copyable";

interface ShownOnceProps {
  words: { text: string; label: string; done: string };
  secret: string;
  onKept(): void;
  /** Other ways to keep it, beside Copy. */
  children?: ComponentChildren;
}

export function ShownOnce({ words, secret, onKept, children }: ShownOnceProps): VNode {
  // It takes the place of the form that had the focus.
  const advice = useRef<HTMLParagraphElement>(null);
  useEffect(() => advice.current?.focus(), []);

  return (
    <div class="shown-once">
      <p ref={advice} class="muted" tabIndex={-1}>
        {words.text}
      </p>
      <Copyable label={words.label} text={secret}>
        {children}
      </Copyable>
      <button type="button" class="button primary" onClick={onKept}>
        {words.done}
      </button>
    </div>
  );
}
