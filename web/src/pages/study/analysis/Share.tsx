// Hands the board's address to the phone's share sheet, or else to the clipboard.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/catalogue";
import { Tool } from "../Frame";

const NOTE_MS = 4000;

export function Share({ address }: { address: string }): VNode {
  const [note, setNote] = useState<"copied" | "notCopied" | null>(null);
  useEffect(() => {
    const timer = setTimeout(setNote, NOTE_MS, null);
    return () => clearTimeout(timer);
  }, [note]);

  async function share(): Promise<void> {
    const url = new URL(address, location.href).href;
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      setNote("copied");
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== "AbortError") setNote("notCopied");
    }
  }

  return (
    <>
      <Tool icon="share" text={t().analysis.share} onClick={share} />
      <div class="toasts" aria-live="polite">
        {note && <p class="toast">{t().analysis[note]}</p>}
      </div>
    </>
  );
}
