// Starts a game for two on this device.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deviceMinutes } from "../../../domain/activity/choices";
import { DeviceClock } from "../../../domain/activity/DeviceClock";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Roundel, Row } from "../../../ui/widgets/Row";

export function TogetherCard(): VNode {
  const [open, setOpen] = useState(false);
  const address = addresses.newLocal({ opponent: "person", minutes: deviceMinutes.value });
  return (
    <div class="card way">
      <Row
        art={<Roundel icon="people" />}
        {...t().lobby.together}
        expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div class="zen-options">
          <DeviceClock name="two" />
          <a class="button" href={address}>
            {t().local.start}
          </a>
        </div>
      )}
    </div>
  );
}
