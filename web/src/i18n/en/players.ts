// Profiles and the leaderboard.

import { date, number, turns } from "./formats";

export const profile = {
  rating: "Rating",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  games: "Games",
  empty: "No games yet.",
  details: (started: Date, minutes: number, count: number): string =>
    `${date(started)} · ${number(minutes)} min · ${turns(count)}`,
  verdicts: { won: "Won", lost: "Lost", drawn: "Draw", abandoned: "Called off", live: "Live" },
};

export const leaderboard = {
  title: "Leaderboard",
  text: "Everyone starts at 1000. Beat a person to climb.",
  empty: "Nobody is here yet. Be the first.",
  rank: "Rank",
  player: "Player",
  wins: "W",
  draws: "D",
  losses: "L",
};
