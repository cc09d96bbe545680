// The lobby's options, which hold until they are changed, and the seek that they come to.

import { computed } from "@preact/signals";
import { CLOCKS, type Me } from "../../platform/api/types";
import { SIDES } from "../../platform/geometry";
import { remembered, rememberedSwitch } from "../../platform/storage/remembered";
import type { SeekTerms } from "./state";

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
  oneClock: rememberedSwitch("one-clock"),
  ratedOnly: rememberedSwitch("rated-only"),
  friendly: rememberedSwitch("friendly"),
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
