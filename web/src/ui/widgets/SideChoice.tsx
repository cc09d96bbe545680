// Choosing the side to play against Zen.

import type { VNode } from "preact";
import { SIDES, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { Choice } from "./Choice";

export function SideChoice(props: { value: Side; onChange(side: Side): void }): VNode {
  return (
    <Choice legend={t().lobby.zen.side} kind="sides" values={SIDES} {...props}>
      {(side) => (
        <>
          <i class={`token ${side}`} />
          {t().sides[side]}
        </>
      )}
    </Choice>
  );
}
