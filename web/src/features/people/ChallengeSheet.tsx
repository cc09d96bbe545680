// The sheet in which a challenge is made. It is in the frame, so it outlasts the row that opened it.

import { peopleText } from "virtual:text/people";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { path } from "../../platform/navigation/router";
import { lazy } from "../../ui/route";
import { Sheet } from "../../ui/widgets/Sheet";

const ChallengeForm = lazy(
  async () => (await peopleText.alongside(import("./ChallengeForm"))).ChallengeForm,
);

/** The name of the player whom the sheet is open for. */
export const challenged = signal<string | null>(null);

function close(): void {
  challenged.value = null;
}

export function ChallengeSheet(): VNode | null {
  useLayoutEffect(close, [path.value]);
  const name = challenged.value;
  return name ? (
    <Sheet title={t().people.challenge} onClose={close}>
      <ChallengeForm name={name} />
    </Sheet>
  ) : null;
}
