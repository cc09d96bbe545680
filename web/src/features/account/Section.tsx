// One folded section of the settings.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/widgets/Icon";

interface SectionProps {
  words: { title: string; text?: string };
  /** Whether it starts unfolded. */
  open?: boolean;
  children: ComponentChildren;
}

/** What it holds is made when it is first unfolded, so a folded section asks the server nothing. */
export function Section({ words, open = false, children }: SectionProps): VNode {
  const [startsOpen] = useState(open);
  const [seen, setSeen] = useState(open);
  return (
    <details name="setting" open={startsOpen} onToggle={() => setSeen(true)}>
      <summary>
        {words.title}
        <Icon name="next" />
      </summary>
      <div>
        {words.text && <p class="muted">{words.text}</p>}
        {seen && children}
      </div>
    </details>
  );
}
