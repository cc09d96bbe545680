// The dialog that one of the board's tools opens.

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId } from "preact/hooks";

interface PopupProps {
  dialog: RefObject<HTMLDialogElement | null>;
  title: string;
  close: string;
  children: ComponentChildren;
}

export function Popup({ dialog, title, close, children }: PopupProps): VNode {
  const heading = useId();
  return (
    <dialog ref={dialog} class="card popup" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="button" onClick={() => dialog.current?.close()}>
        {close}
      </button>
    </dialog>
  );
}
