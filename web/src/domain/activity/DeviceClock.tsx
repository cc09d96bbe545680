// The choice of a clock, or of none, for a game on the device.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { Choice } from "../../ui/widgets/Choice";
import { choices, DEVICE_CLOCKS, deviceMinutes } from "./choices";

/** `name` tells apart the groups on one page. */
export function DeviceClock({ name }: { name: string }): VNode {
  return (
    <Choice
      legend={t().lobby.minutes}
      kind={`local-clocks for-${name}`}
      values={DEVICE_CLOCKS}
      value={deviceMinutes.value}
      onChange={(chosen) => (choices.deviceMinutes.value = chosen)}
    >
      {(value) => <b>{value ? t().number(value) : t().local.noClock}</b>}
    </Choice>
  );
}
