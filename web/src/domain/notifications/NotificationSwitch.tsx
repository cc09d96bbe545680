// Turns this device's notifications on and off, or says why it cannot have them.

import { notificationsText } from "virtual:text/notifications";
import type { VNode } from "preact";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { useSwitching } from "./switching";

export function NotificationSwitch(): VNode {
  const switching = useSwitching();
  if (!switching) return <Spinner />;
  const { on, possible, trouble, busy, failure, toggle } = switching;
  const words = notificationsText();
  return (
    <>
      <p aria-live="polite">{on ? words.on : busy ? words.working : trouble}</p>
      <Alert failure={failure} />
      {possible && (
        <button type="button" class="button" aria-disabled={busy} onClick={toggle}>
          {on ? words.turnOff : words.turnOn}
        </button>
      )}
    </>
  );
}
