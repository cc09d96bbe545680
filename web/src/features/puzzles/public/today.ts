// Today's date, for pages that stay open past midnight.

import { useEffect, useState } from "preact/hooks";
import { listenTo } from "../../../platform/device/events";
import { dayOf } from "./daily";

/** The date is read again and again, since a phone that sleeps holds back a timer set for midnight. */
const CHECK_MS = 10_000;

/** The day on the player's calendar. The component is drawn again when it changes. */
export function useToday(): number {
  const [, setDay] = useState(0);
  useEffect(() => {
    const check = (): void => setDay(dayOf(new Date()));
    const timer = setInterval(check, CHECK_MS);
    const stopListening = listenTo([document, "visibilitychange", check]);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
  return dayOf(new Date());
}
