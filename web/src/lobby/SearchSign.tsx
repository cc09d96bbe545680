// The sign of a search in a corner of the board, where a notice that stayed would hide too much.

import type { VNode } from "preact";
import { seeking } from "../activity/store";
import { isSeekingTextLoaded, seekingText } from "../i18n/seeking-text";
import { addresses } from "../shell/addresses";
import { Rivals } from "./Rivals";

export function SearchSign(): VNode | null {
  // The notices fetch the text as the search begins.
  if (!seeking.value || !isSeekingTextLoaded()) return null;
  const label = seekingText().looking;
  return (
    <a class="search-sign" href={addresses.lobby} aria-label={label} title={label}>
      <Rivals calling />
    </a>
  );
}
