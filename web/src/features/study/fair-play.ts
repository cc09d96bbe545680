// The engine gives no help to a player who is in a live game.

import { computed } from "@preact/signals";
import { me } from "../../domain/player/session";

export const liveGame = computed(() => me.value?.playing[0]);

/** The engine waits to hear who is asking. */
export const engineAllowed = computed(() => me.value !== undefined && !liveGame.value);
