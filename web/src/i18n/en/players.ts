// Players' names, profiles and the leaderboard.

import { date, number, plural, turns } from "./formats";

export const names = {
  guest: (digits: string): string => `Guest ${digits}`,
  deleted: "Anonymous",
};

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
  download: "Download all",
  review: (opponent: string): string => `Review the game against ${opponent}`,
  graph: {
    title: "Rating, game by game",
    empty: "The graph begins with the first rated game.",
    summary: (count: number, lowest: number, highest: number): string =>
      `${plural(count, { one: "# rated game", other: "# rated games" })}. Lowest ${number(lowest)}, highest ${number(highest)}.`,
    start: (rating: number): string => `${number(rating)} at the start`,
    point: (rating: number, at: Date): string => `${number(rating)} on ${date(at)}`,
  },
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

export const faces = { choose: "Choose your face" };
