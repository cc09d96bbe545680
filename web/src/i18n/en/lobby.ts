// Finding a game.

import { plural } from "./formats";

export const lobby = {
  minutes: "Minutes for each player",
  waiting: (count: number): string => plural(count, { other: "# waiting" }),
  onlyYou: "only you",
  person: "Play a person",
  personText: "Rated: +6 for a win, −3 for a loss.",
  find: "Find an opponent",
  looking: "Looking for an opponent…",
  lookingText: (minutes: number): string => plural(minutes, { other: "For a #-minute game." }),
  cancel: "Cancel",
  unfinished: "You have a game in progress",
  resume: "Resume",
  zen: {
    title: "Play Zen, the computer",
    text: "Starts at once. Not rated.",
    offer: "Nobody has come yet",
    offerText: "Play Zen, the computer?",
    level: "Opponent",
    levels: {
      "zen-calm": { name: "Zen Calm", text: "For learning" },
      "zen-master": { name: "Zen Master", text: "For a fight" },
    },
    side: "Your side",
    start: "Play the computer",
  },
};
