// Progress that the device keeps. Where storage is damaged or forbidden, it lasts for the visit.

import { type ReadonlySignal, signal } from "@preact/signals";
import { fieldsOf, type Key, recall, remember } from "./storage";

export const FORMAT = 1;

export type Fields = Record<string, unknown>;

export interface Stored<Value> {
  current: ReadonlySignal<Value>;
  /** Makes a value of whatever fields it finds, sound or not. */
  read(fields: Fields): Value;
  /** The value, with whatever another tab has stored. A tab that was asleep has heard nothing of that. */
  latest(): Value;
  update(change: (value: Value) => Value): void;
}

export function stored<Value extends object>(
  key: Key,
  read: (fields: Fields) => Value,
): Stored<Value> {
  let text = recall(key);
  const current = signal(read(knownFieldsOf(text)));

  function latest(): Value {
    const before = text;
    text = recall(key);
    if (text !== before) current.value = read(knownFieldsOf(text));
    return current.peek();
  }
  globalThis.addEventListener?.("storage", latest);

  return {
    current,
    read,
    latest,
    update(change) {
      const value = change(latest());
      remember(key, JSON.stringify({ format: FORMAT, ...value }));
      text = recall(key);
      current.value = value;
    },
  };
}

/** What is stored in another format reads as nothing. */
export function knownFieldsOf(text: string | null): Fields {
  const fields = fieldsOf(text);
  return fields.format === FORMAT ? fields : {};
}

/** A field that holds a whole number, or else 0. */
export function wholeNumber(field: unknown): number {
  return Number.isSafeInteger(field) ? (field as number) : 0;
}

/** A field that holds a list, or else an empty one. */
export function listOf(field: unknown): unknown[] {
  return Array.isArray(field) ? field : [];
}
