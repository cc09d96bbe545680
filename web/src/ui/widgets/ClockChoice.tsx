// The choice among the four clocks.

import type { VNode } from "preact";
import { CLOCKS, type Minutes } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { Choice } from "./Choice";

export function ClockChoice(choice: { value: Minutes; onChange(value: Minutes): void }): VNode {
  return (
    <Choice legend={t().lobby.minutes} kind="clocks" values={CLOCKS} {...choice}>
      {(value) => (
        <>
          <b>{t().number(value)}</b> <small>{t().lobby.unit}</small>
        </>
      )}
    </Choice>
  );
}
