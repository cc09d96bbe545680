// A notice moves the board, which something that is too brief to matter must not do.

import { useEffect, useState } from "preact/hooks";

/** Whether something has held for `ms` without a break. */
export function useHasLasted(holds: boolean, ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    setHasLasted(false);
    if (!holds) return;
    const timer = setTimeout(setHasLasted, ms, true);
    return () => clearTimeout(timer);
  }, [holds]);
  return hasLasted;
}
