// Review and the analysis board.

export const analysis = { title: "Analysis board" };
