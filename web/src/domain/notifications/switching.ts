// What a control needs to offer notifications: whether they can be had, and turning them on and off.

import { notificationsText } from "virtual:text/notifications";
import { useState } from "preact/hooks";
import type { Failure } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { isInApp } from "../../platform/device/in-app";
import { player } from "../../platform/storage/roster";
import { useAction } from "../../ui/widgets/action";
import { obstacleOf } from "./obstacle";
import { fetchKey, isOn, permission, turnOff, turnOn } from "./subscription";

interface Switching {
  on: boolean;
  /** Whether there is a point in offering them. */
  possible: boolean;
  /** In words, why they cannot be had, or why the last try failed. */
  trouble: string | null;
  busy: boolean;
  failure: Failure | null;
  toggle(): void;
}

/** Null until the site's key and `notificationsText` have come. */
export function useSwitching(): Switching | null {
  const { data } = useLoad(() => Promise.all([fetchKey(), notificationsText.load()]));
  const [works, setWorks] = useState(true);
  const { busy, failure, run } = useAction();
  if (!data) return null;
  const [key] = data;
  // The subscription would outlast a cookie that ends with the browser.
  const obstacle =
    player.value.stays === false
      ? "notStaying"
      : obstacleOf({
          siteSends: key !== null,
          secure: isSecureContext,
          inApp: isInApp(),
          // Only Safari has `standalone`, and no Mac has a touch screen.
          iosTab:
            (navigator as { standalone?: boolean }).standalone === false &&
            navigator.maxTouchPoints > 0,
          permission: permission.value,
        });
  const on = isOn.value && !obstacle;
  const words = notificationsText();

  async function change(): Promise<void> {
    setWorks(true);
    if (on) await turnOff();
    else if (key) setWorks(await turnOn(key));
  }

  const trouble = obstacle ? words.obstacles[obstacle] : works ? null : words.failed;
  return { on, possible: !obstacle, trouble, busy, failure, toggle: () => void run(change) };
}
