// A choice that holds until it is changed.

import { effect, type Signal, signal } from "@preact/signals";
import { type Key, recall, remember } from "./storage";

/** Anything stored that is not among the `values` reads as the `usual` one. */
export function remembered<Value extends string | number | boolean>(
  key: Key,
  values: readonly Value[],
  usual: Value,
): Signal<Value> {
  const choice = signal(values.find((one) => `${one}` === recall(key)) ?? usual);
  effect(() => {
    // Only a choice is stored, so that the default may change.
    if (choice.value !== usual || recall(key) !== null) remember(key, `${choice.value}`);
  });
  return choice;
}

/** A switch that is off until it is turned on. */
export function rememberedSwitch(key: Key): Signal<boolean> {
  return remembered(key, [true, false], false);
}
