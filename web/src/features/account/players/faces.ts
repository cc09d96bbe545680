// Gives each player of a shared device a face of their own, so that a child who cannot read finds theirs.

import { storeChoice, storedChoice } from "../../../domain/player/face/choice";
import { chooseFace } from "../../../domain/player/face/chosen";
import { listed } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";

const FACES = Array.from({ length: 12 }, (_, index) => `face-${index + 1}`);

/** One that was chosen stays. */
export function giveFace(key: string): void {
  const taken = listed.peek().map((one) => storedChoice(one.key).face);
  const face = FACES.find((one) => !taken.includes(one));
  if (!face || storedChoice(key).face) return;
  if (key === OWNER) chooseFace(face);
  else storeChoice({ face, owner: null, unsent: true }, key);
}
