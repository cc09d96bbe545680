// The sign of a search in a corner of the board, where a notice that stayed would hide too much.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { Rivals } from "./Rivals";
import { seeking } from "./store";

export function SearchSign(): VNode | null {
  // The notices fetch the text as the search begins.
  if (!seeking.value || !seekingText.isLoaded()) return null;
  const label = seekingText().looking;
  return (
    <a class="search-sign" href={addresses.lobby} aria-label={label} title={label}>
      <Rivals calling />
    </a>
  );
}
