// `/play`: the home, at an address where a newcomer gets it too.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isReturning } from "../../domain/player/returning";
import { t } from "../../platform/language/catalogue";
import { HomePage } from "./HomePage";

export function LobbyPage(): VNode {
  // It is decided on arrival, so that nothing moves when a search makes them a guest.
  const [returning] = useState(isReturning);
  return <HomePage title={t().site.play} newcomer={!returning} />;
}
