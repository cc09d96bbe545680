// The lobby's options, which hold until they are changed, and the seek that they come to.

import { computed, effect, type Signal, signal } from "@preact/signals";
import { CLOCKS, type Me } from "../../platform/api/types";
import { SIDES } from "../../platform/geometry";
import { recall, remember } from "../../platform/storage/storage";
import type { SeekTerms } from "./state";

function remembered<Value extends string | number | boolean>(
  key: "minutes" | "device-minutes" | "zen-side" | "one-clock" | "rated-only" | "friendly",
  values: readonly Value[],
  usual: Value,
): Signal<Value> {
  const stored = values.find((one) => `${one}` === recall(key));
  const choice = signal(stored ?? usual);
  effect(() => {
    // Only a choice is stored, so that the default may change.
    if (choice.value !== usual || recall(key) !== null) remember(key, `${choice.value}`);
  });
  return choice;
}

export const DEVICE_CLOCKS = [0, ...CLOCKS] as const;

export const choices = {
  minutes: remembered("minutes", CLOCKS, 15),
  /** With 0 there is no clock. Until it is chosen, it follows the one above. */
  deviceMinutes: remembered<(typeof DEVICE_CLOCKS)[number] | "">(
    "device-minutes",
    DEVICE_CLOCKS,
    "",
  ),
  zenSide: remembered("zen-side", SIDES, "soldiers"),
  oneClock: remembered("one-clock", [true, false], false),
  ratedOnly: remembered("rated-only", [true, false], false),
  friendly: remembered("friendly", [true, false], false),
};

/** The clock for a game on the device. */
export const deviceMinutes = computed(() => {
  const chosen = choices.deviceMinutes.value;
  return chosen === "" ? choices.minutes.value : chosen;
});

/** A guest has no rating, whatever an account once chose on this device. */
export function chosenTerms(player: Me | null | undefined): SeekTerms {
  return {
    minutes: choices.minutes.value,
    any_clock: !choices.oneClock.value,
    casual: player?.guest !== false || !choices.ratedOnly.value,
  };
}
