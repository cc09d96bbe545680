// Whose profile an address means.

import { profileKey } from "../../domain/player/profile-address";
import { answerOf, api, Refusal } from "../../platform/api/client";
import { player } from "../../platform/storage/roster";

/** A pupil finds only themselves and their classmates. */
export async function profileName(key: string): Promise<string> {
  const { known } = player.peek();
  if (!known?.pupil) return key;
  const fits = (name: string): boolean => key === profileKey(name) || key === name;
  if (fits(known.name)) return known.name;
  const own = known.pupil.class === null ? null : await answerOf(api.GET("/me/class"));
  const classmate = own?.classmates.find(({ name }) => fits(name));
  if (!classmate) throw new Refusal("player-not-found", 404);
  return classmate.name;
}
