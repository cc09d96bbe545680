// What a player has asked a game's screen to show.

import { rememberedSwitch } from "../../platform/storage/remembered";

/** The coordinates and the list of moves, which a beginner is spared. */
export const notationWanted = rememberedSwitch("notation");

/** Whether Zen keeps one face and says nothing. */
export const zenQuiet = rememberedSwitch("quiet-zen");

export const greetingsMuted = rememberedSwitch("greetings-muted");
