// Tells a pupil, on any page, what of theirs has not reached the teacher.

import { pupilText } from "virtual:text/pupil";
import type { VNode } from "preact";
import { unsent } from "../../../domain/player/unsent";
import { Icon } from "../../../ui/widgets/Icon";
import { useHasLasted } from "../../../ui/widgets/lasting";

/** Long enough for a request that is only on its way. */
const PATIENCE_MS = 2000;

export function withText(): Promise<{ Unsent: typeof Unsent }> {
  return pupilText.alongside(Promise.resolve({ Unsent }));
}

function Unsent(): VNode | null {
  const due = unsent.value;
  const hasLasted = useHasLasted(due !== null, PATIENCE_MS);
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
