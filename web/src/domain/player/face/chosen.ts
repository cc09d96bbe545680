// The visitor's face. A choice holds on the device at once, and reaches the server when it can.

import { computed, effect, signal } from "@preact/signals";
import { answerOf, api, isFinal } from "../../../platform/api/client";
import { waitAfter } from "../../../platform/api/retry";
import type { components } from "../../../platform/api/schema";
import { nameOf } from "../../../platform/storage/storage";
import { me, meKnown, refreshMe } from "../session";
import { type Choice, reconcile, storeChoice, storedChoice } from "./choice";

type FaceCode = components["schemas"]["Face"];

const kept = signal(storedChoice());
const sending = signal(false);
const choice = computed(() =>
  meKnown.value ? reconcile(kept.value, me.value ?? null) : kept.value,
);

export const chosenFace = computed(() => choice.value.face);

export function chooseFace(face: string | null): void {
  const unsent = sending.value || face !== me.value?.face;
  keep({ face, owner: choice.value.owner, unsent });
}

export function syncFace(): void {
  addEventListener("storage", ({ key }) => {
    if (key === nameOf("face")) kept.value = storedChoice();
  });
  // It does not follow `kept`, or two tabs that disagree would answer each other without end.
  effect(() => {
    me.value;
    if (meKnown.value && !sending.value) keep(choice.peek());
  });
  effect(() => {
    if (me.value && choice.value.unsent && !sending.value) void send(choice.value.face);
  });
}

function keep(next: Choice): void {
  kept.value = next;
  storeChoice(next);
}

/** Tries once. The next try starts afresh, since the face or the player may have changed. */
async function send(face: string | null): Promise<void> {
  sending.value = true;
  try {
    await answerOf(api.POST("/me/face", { body: { face: face as FaceCode | null } }));
    await refreshMe();
  } catch (error) {
    if (isFinal(error)) keep({ ...choice.value, unsent: false });
    // Nothing is urgent here, so it takes the longest wait.
    else await waitAfter(error, Infinity);
  }
  sending.value = false;
}
