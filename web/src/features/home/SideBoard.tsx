// A live game, or else a recent one, where the screen has room. A phone fetches neither it nor its code.

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const WIDE = "(min-width: 60rem)";

export function SideBoard(): VNode | null {
  const [loaded, setLoaded] = useState<{ FeaturedGame: FunctionComponent }>();
  useEffect(() => {
    const load = async (): Promise<void> => setLoaded(await import("./FeaturedGame"));
    // The home is whole without it, so a failure is not worth a word.
    if (matchMedia(WIDE).matches) load().catch(() => undefined);
  }, []);
  return loaded ? <loaded.FeaturedGame /> : null;
}
