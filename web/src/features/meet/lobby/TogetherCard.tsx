// Starts a game for two on this device.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deviceMinutes } from "../../../domain/activity/choices";
import { DeviceClock } from "../../../domain/activity/DeviceClock";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Roundel, Row } from "../../../ui/widgets/Row";
import { Sheet } from "../../../ui/widgets/Sheet";

export function TogetherCard(): VNode {
  const [open, setOpen] = useState(false);
  const address = addresses.newLocal({ opponent: "person", minutes: deviceMinutes.value });
  const { together } = t().lobby;
  const title = matchMedia("(pointer: coarse)").matches ? seekingText().onePhone : together.title;
  return (
    <div class="card way">
      <Row
        art={<Roundel icon="people" />}
        title={title}
        text={together.text}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <DeviceClock name="two" />
          <a class="button primary" href={address}>
            {t().local.start}
          </a>
        </Sheet>
      )}
    </div>
  );
}
