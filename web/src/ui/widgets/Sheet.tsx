// A modal panel that Escape, its close button or a touch outside puts away.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { IconButton } from "./Icon";
import { LogEcho } from "./Log";
import "./sheet.css";

interface SheetProps {
  title: string;
  onClose(): void;
  /** While it holds a secret that is shown only once, nothing but a button puts it away. */
  holdsSecret?: boolean;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, holdsSecret, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const closeIfOwn = (event: Event): void => {
    const element = dialog.current;
    if (!element || event.target !== element) return;
    if (!holdsSecret) onClose();
    // Chrome lets a page refuse only the first Escape.
    else if (event.type === "close") element.showModal();
    else event.preventDefault();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is the backdrop's, and its key is Escape
    <dialog
      ref={dialog}
      class="side-sheet"
      aria-labelledby={heading}
      // `close` comes late, when a quick key may have opened the next sheet. `cancel` comes at once.
      onCancel={closeIfOwn}
      onClose={closeIfOwn}
      onClick={closeIfOwn}
    >
      <div class="card">
        <div class="sheet-top">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t().site.close} onClick={onClose} />
        </div>
        {children}
        <LogEcho />
      </div>
    </dialog>
  );
}
