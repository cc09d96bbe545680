// What a player has asked a game's screen to show, or to do.

import { rememberedSwitch } from "../../platform/storage/remembered";

/** The coordinates and the list of moves, which a beginner is spared. */
export const notationWanted = rememberedSwitch("notation");

/** Whether Zen keeps one face and says nothing. */
export const zenQuiet = rememberedSwitch("quiet-zen");

/** Whether a move plays itself when there is no other. */
export const onlyMovePlays = rememberedSwitch("only-move");

export const greetingsMuted = rememberedSwitch("greetings-muted");
