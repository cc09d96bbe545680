// A question that must be answered before something that cannot be undone.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LogEcho } from "./Log";

interface ConfirmProps {
  words: { title: string; text: string; yes: string; no: string };
  onYes(): void;
  onNo(): void;
  /** What Escape does, if it is not the same as saying no. */
  onClose?(): void;
}

export function Confirm({ words, onYes, onNo, onClose = onNo }: ConfirmProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef(false);
  const title = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  // The touch that opened the dialog ends in a click on whatever is now under the finger.
  function ignoreOpeningClick(event: MouseEvent): void {
    if (event.detail > 0 && !pressed.current) event.stopPropagation();
  }

  return (
    <dialog
      ref={dialog}
      class="card popup"
      aria-labelledby={title}
      onCancel={onClose}
      onPointerDown={() => (pressed.current = true)}
      onClickCapture={ignoreOpeningClick}
    >
      <h2 id={title}>{words.title}</h2>
      <p>{words.text}</p>
      <button type="button" class="button primary" onClick={onNo}>
        {words.no}
      </button>
      <button type="button" class="button danger" onClick={onYes}>
        {words.yes}
      </button>
      <LogEcho />
    </dialog>
  );
}
