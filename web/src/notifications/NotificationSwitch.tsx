// The section of the settings that turns this device's notifications on and off.

import type { VNode } from "preact";
import { notificationsText } from "../i18n/notifications-text";
import { Icon } from "../widgets/Icon";
import { Alert } from "../widgets/Notice";
import { useSwitching } from "./switching";

export function NotificationSwitch(): VNode | null {
  const switching = useSwitching();
  if (!switching) return null;
  const { on, possible, trouble, busy, failure, toggle } = switching;
  const words = notificationsText();
  return (
    <details name="setting">
      <summary>
        {words.title}
        <Icon name="next" />
      </summary>
      <div>
        <p class="muted">{words.text}</p>
        <p aria-live="polite">{on ? words.on : busy ? words.working : trouble}</p>
        <Alert failure={failure} />
        {possible && (
          <button type="button" class="button" aria-disabled={busy} onClick={toggle}>
            {on ? words.turnOff : words.turnOn}
          </button>
        )}
      </div>
    </details>
  );
}
