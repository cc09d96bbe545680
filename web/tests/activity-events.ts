// What a player does, as events for the activity's state machine.

const SET_UP = { opponent: "zen-calm", side: "soldiers" };

export const seek = (minutes) => ({ type: "seek", terms: { minutes } });
export const attention = (elsewhere) => ({ type: "attention", elsewhere });
export const START_ZEN = { type: "start-zen", setUp: SET_UP };
