// Where the lessons lead.

import type { VNode } from "preact";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";

export function WhatNext(): VNode {
  return (
    <>
      <a class="button" href={addresses.puzzles}>
        {t().puzzles.title}
      </a>
      {/* A game on the device needs neither an account nor the network. */}
      <a
        class="button primary"
        href={addresses.newLocal({ opponent: "zen-calm", side: "soldiers" })}
      >
        {t().lessons.playZen}
      </a>
    </>
  );
}
