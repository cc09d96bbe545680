// Gives each player of a shared device a face of their own, so that a child who cannot read finds theirs.

import { readChoice } from "../../../domain/player/face/choice";
import { chooseFace } from "../../../domain/player/face/chosen";
import { listed } from "../../../platform/storage/roster";
import { fieldsOf, OWNER, recall, remember } from "../../../platform/storage/storage";
import { FORMAT } from "../../../platform/storage/stored";

const FACES = Array.from({ length: 12 }, (_, index) => `face-${index + 1}`);

const faceOf = (key: string): string | null => readChoice(fieldsOf(recall("face", key))).face;

/** One that was chosen stays. */
export function giveFace(key: string): void {
  const taken = listed.peek().map((one) => faceOf(one.key));
  const face = FACES.find((one) => !taken.includes(one));
  if (!face || faceOf(key)) return;
  if (key === OWNER) chooseFace(face);
  else remember("face", JSON.stringify({ format: FORMAT, face, owner: null, unsent: true }), key);
}
