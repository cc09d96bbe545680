// The ladder and the player's home. It is fetched with them, apart from the rest of the text.

export const ladderText = {
  lines: {
    "zen-chick": "Often misses that its pieces can be jumped.",
    "zen-duck": "Overlooks a threat now and then.",
    "zen-rabbit": "Hops forward, and misses chains.",
    "zen-calm": "Sees single jumps, but misses two-for-ones.",
    "zen-deer": "Wary. Seldom leaves a piece loose.",
    "zen-otter": "Spots simple two-for-ones.",
    "zen-fox": "Sets small traps.",
    "zen-heron": "Patient. Looks four turns ahead.",
    "zen-elephant": "Rarely slips.",
    "zen-tiger": "Reads deep, and punishes any slip.",
    "zen-master": "Plays at full strength.",
  },
  all: "All opponents",
  intro: "Easiest first. Play any of them. None is rated.",
  suggested: "Suggested",
  wins: "Your wins",
  home: {
    welcome: "Welcome back",
    changeFace: "Change your face",
    next: "Your next opponent",
    finishFirst: "Finish your game first",
    lobby: "More ways to play",
    lobbyText: "A friend, or two on one device.",
    lessonsText: "Learn it on the board.",
    rules: "The rules on one page",
    rivals: "Recent rivals",
  },
};
