// Tells a pupil, on any page, what of theirs has not reached the teacher.

import { pupilText } from "virtual:text/pupil";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { unsent } from "../../../domain/player/unsent";
import { Icon } from "../../../ui/widgets/Icon";

/** A notice moves the board, which a request that is only on its way must not do. */
const PATIENCE_MS = 2000;

export function withText(): Promise<{ Unsent: typeof Unsent }> {
  return pupilText.alongside(Promise.resolve({ Unsent }));
}

function Unsent(): VNode | null {
  const [hasLasted, setHasLasted] = useState(false);
  const due = unsent.value;
  useEffect(() => {
    setHasLasted(false);
    if (!due) return;
    const timer = setTimeout(setHasLasted, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, [due === null]);
  if (!due || !hasLasted) return null;
  const words = pupilText().unsent;
  const parts = [due.progress && words.progress, due.games && words.games({ count: due.games })];
  return (
    <p class="toast">
      <Icon name="upload" />
      {words.text({ what: parts.filter(Boolean).join(", ") })}
    </p>
  );
}
