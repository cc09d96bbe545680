// Where the lessons lead.

import type { VNode } from "preact";
import { t } from "../../i18n/catalogue";
import { nextGame } from "../../ladder/next-game";
import { addresses } from "../../shell/addresses";

export function WhatNext(): VNode {
  const game = nextGame();
  const { play, names } = t().lobby.zen;
  return (
    <>
      <a class="button" href={addresses.puzzles}>
        {t().puzzles.title}
      </a>
      {/* A game on the device needs neither an account nor the network. */}
      <a class="button primary" href={addresses.newLocal(game)}>
        {play(names[game.opponent])} <span class="badge">{t().computer}</span>
      </a>
    </>
  );
}
