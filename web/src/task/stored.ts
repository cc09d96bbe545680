// Progress that the device keeps. Where storage is damaged or forbidden, it lasts for the visit.

import { type ReadonlySignal, signal } from "@preact/signals";
import { fieldsOf, recall, remember } from "../device/storage";

type Key = Parameters<typeof recall>[0];

const FORMAT = 1;

export interface Stored<Value> {
  current: ReadonlySignal<Value>;
  update(change: (value: Value) => Value): void;
}

/** `read` makes a value of whatever fields it finds, sound or not. */
export function stored<Value extends object>(
  key: Key,
  read: (fields: Record<string, unknown>) => Value,
): Stored<Value> {
  let text = recall(key);
  const current = signal(read(knownFieldsOf(text)));

  function catchUp(): void {
    const latest = recall(key);
    if (latest !== text) current.value = read(knownFieldsOf(latest));
    text = latest;
  }
  globalThis.addEventListener?.("storage", catchUp);

  return {
    current,
    update(change) {
      // A tab that was asleep hears nothing of what others stored.
      catchUp();
      current.value = change(current.peek());
      remember(key, JSON.stringify({ format: FORMAT, ...current.peek() }));
      text = recall(key);
    },
  };
}

/** What is stored in another format reads as nothing. */
function knownFieldsOf(text: string | null): Record<string, unknown> {
  const fields = fieldsOf(text);
  return fields.format === FORMAT ? fields : {};
}

export interface Checklist {
  has(name: string): boolean;
  add(name: string): void;
}

/** The names of what is done. One that today's release does not know is kept all the same. */
export function checklist(key: Key): Checklist {
  const { current, update } = stored(key, ({ done }) => ({
    done: Array.isArray(done) ? done.filter((name) => typeof name === "string") : [],
  }));
  return {
    has: (name) => current.value.done.includes(name),
    add: (name) => update(({ done }) => ({ done: [...new Set([...done, name])] })),
  };
}
