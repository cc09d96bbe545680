// What `/` shows: the front page to a stranger, and their own home to a player who returns.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { asksForRules, isReturning } from "../domain/player/returning";
import { me } from "../domain/player/session";
import { FrontPage } from "../features/front/FrontPage";
import { Home } from "../features/home/routes";
import { query } from "../platform/navigation/router";

export function FrontOrHome(): VNode {
  // It is decided on arrival, so that the page stays as it is while a first game begins.
  const [returning] = useState(isReturning);
  // Only the server knows of an account whose browser has cleared its storage. Whoever has begun
  // to read by the time that it answers is left to read.
  const hasAccount = me.value?.guest === false;
  const recognised = useMemo(() => hasAccount && scrollY === 0, [hasAccount]);
  const atRules = asksForRules(query.value);
  if (atRules || !(returning || recognised)) return <FrontPage atRules={atRules} />;
  return <Home sudden={!returning} />;
}
