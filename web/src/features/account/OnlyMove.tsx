// The setting that has a player's only legal move play itself.

import { settingsText } from "virtual:text/settings";
import type { VNode } from "preact";
import { onlyMovePlays } from "../../domain/game/preferences";
import { Choice } from "../../ui/widgets/Choice";
import { Section } from "./Section";

const WAYS = ["byHand", "byItself"] as const;

export function OnlyMove(): VNode {
  const words = settingsText().onlyMove;
  return (
    <Section words={words}>
      <div class="privacy">
        <Choice
          legend={words.legend}
          kind="only-move"
          values={WAYS}
          value={onlyMovePlays.value ? "byItself" : "byHand"}
          onChange={(way) => (onlyMovePlays.value = way === "byItself")}
        >
          {(way) => words.ways[way]}
        </Choice>
        <p class="muted">{words.note}</p>
      </div>
    </Section>
  );
}
