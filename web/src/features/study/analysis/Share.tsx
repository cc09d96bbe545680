// Hands the board's address to a phone's share sheet, or else shows it to be copied or embedded.

import { shareText } from "virtual:text/share";
import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { reachableLink } from "../../../domain/site/reachable";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Tool } from "../StudyFrame";
import { Popup } from "./Popup";

const EmbedCode = lazy(
  async () => (await shareText.alongside(import("../../../domain/share/EmbedCode"))).EmbedCode,
);

/** `hasMore` is whether the board has variations or notes, which the address lacks. */
export function Share({ address, hasMore }: { address: string; hasMore: boolean }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const url = reachableLink(address).href;
  const words = studyText().analysis;

  const [wasShown, setShown] = useState(false);

  function show(): void {
    setShown(true);
    dialog.current?.showModal();
  }

  async function share(): Promise<void> {
    if (hasMore || !matchMedia("(pointer: coarse)").matches) return show();
    try {
      await navigator.share({ url });
    } catch (error) {
      // Closing the sheet is no failure. Chat apps' own browsers often have none.
      if ((error as Error).name !== "AbortError") show();
    }
  }

  return (
    <>
      <Tool icon="share" text={words.share} onClick={share} />
      <Popup dialog={dialog} title={words.shareTitle} close={t().site.close}>
        {hasMore && <p class="muted">{words.lineOnly}</p>}
        <Copyable key={url} label={words.link} text={url} primary />
        {wasShown && <EmbedCode address={address} />}
      </Popup>
    </>
  );
}
