// The face that the visitor has chosen.

import { computed, signal } from "@preact/signals";
import { me, meKnown } from "../account/session";
import { fieldsOf, recall, remember } from "../device/storage";
import { type Choice, readChoice, reconcile } from "./choice";

const kept = signal(readChoice(fieldsOf(recall("face"))));
const choice = computed(() =>
  meKnown.value ? reconcile(kept.value, me.value ?? null) : kept.value,
);

export const chosenFace = computed(() => choice.value.face);

export function chooseFace(face: string | null): void {
  keep({ face, owner: choice.value.owner, unsent: true });
}

function keep(next: Choice): void {
  kept.value = next;
  remember("face", JSON.stringify({ format: 1, ...next }));
}
