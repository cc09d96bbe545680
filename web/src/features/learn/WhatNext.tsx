// Where the lessons lead.

import { lessonText } from "virtual:text/lesson";
import type { VNode } from "preact";
import { nextGame } from "../../domain/zen/next-game";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";

export function WhatNext(): VNode {
  const game = nextGame();
  const { play, names } = t().lobby.zen;
  return (
    <>
      <a class="button" href={addresses.puzzles}>
        {lessonText().puzzles}
      </a>
      {/* A game on the device needs neither an account nor the network. */}
      <a class="button primary" href={addresses.newLocal(game)}>
        {play({ name: names[game.opponent] })} <span class="badge">{t().computer}</span>
      </a>
    </>
  );
}
