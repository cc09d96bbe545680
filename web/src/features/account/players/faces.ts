// Gives each player of a shared device a face of their own, so that a child who cannot read finds theirs.

import { storeChoice, storedChoice } from "../../../domain/player/face/choice";
import { chooseFace } from "../../../domain/player/face/chosen";
import { isPupil, listed } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";

const FACES = Array.from({ length: 12 }, (_, index) => `face-${index + 1}`);

/** One that was chosen stays. */
export function giveFace(key: string): void {
  const taken = listed.peek().map((one) => storedChoice(one.key).face);
  const free = FACES.filter((one) => !taken.includes(one));
  // Pupils meet across phones, where the first on each would have the same face.
  const atRandom = listed.peek().some((one) => one.key === key && isPupil(one));
  const face = free[atRandom ? Math.floor(Math.random() * free.length) : 0];
  if (!face || storedChoice(key).face) return;
  if (key === OWNER) chooseFace(face);
  else storeChoice({ face, owner: null, unsent: true }, key);
}
