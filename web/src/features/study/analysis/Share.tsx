// Hands the board's address to the phone's share sheet, or else shows it to be copied.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../platform/language/catalogue";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Tool } from "../StudyFrame";
import { Popup } from "./Popup";

export function Share({ address }: { address: string }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const url = new URL(address, location.href).href;
  const words = studyText().analysis;

  async function share(): Promise<void> {
    try {
      await navigator.share({ url });
    } catch (error) {
      // Closing the sheet is no failure. Desktops and chat apps' own browsers often have none.
      if ((error as Error).name !== "AbortError") dialog.current?.showModal();
    }
  }

  return (
    <>
      <Tool icon="share" text={words.share} onClick={share} />
      <Popup dialog={dialog} title={words.shareTitle} close={t().site.close}>
        <Copyable key={url} label={words.link} text={url} primary />
      </Popup>
    </>
  );
}
