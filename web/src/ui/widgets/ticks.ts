// Drawing a clock again and again.

import { useEffect, useState } from "preact/hooks";

const TICK_MS = 200;

/** A tick only asks for a new drawing. The time is worked out afresh, so missed ticks cost nothing. */
export function useTicks(running: boolean): void {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}
