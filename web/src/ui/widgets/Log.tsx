// Lines for a screen reader, each spoken once as it is added.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Enough that a quick reply does not remove a line before it is read. */
const LINES_KEPT = 5;

export interface Line {
  id: number;
  text: string;
}

let lastId = 0;

export function withLine(lines: readonly Line[], text: string): readonly Line[] {
  return [...lines, { id: ++lastId, text }].slice(-LINES_KEPT);
}

/** The lines of whichever log spoke last. */
const latest = signal<readonly Line[]>([]);

export function Log({ lines }: { lines: readonly Line[] }): VNode {
  useEffect(() => {
    latest.value = lines;
  }, [lines]);
  return <Lines lines={lines} role="log" />;
}

/** A modal dialog silences the page behind it, so it repeats what is said there while it is open. */
export function LogEcho(): VNode {
  const [opened] = useState(lastId);
  return <Lines lines={latest.value.filter(({ id }) => id > opened)} />;
}

function Lines({ lines, role }: { lines: readonly Line[]; role?: "log" }): VNode {
  return (
    <div class="unseen" role={role} aria-live="polite" aria-relevant="additions">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
