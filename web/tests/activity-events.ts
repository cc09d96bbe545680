// What a player does, as events for the activity's state machine.

export const seek = (minutes) => ({ type: "seek", terms: { minutes } });
export const attention = (elsewhere) => ({ type: "attention", elsewhere });
