// The engine gives no help to a player who is in a live game.

import { computed } from "@preact/signals";
import { runningGame } from "../../domain/activity/store";
import { me } from "../../domain/player/session";

/** The engine waits to hear who is asking. */
export const engineAllowed = computed(() => me.value !== undefined && !runningGame.value);
