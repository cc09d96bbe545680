// Other players: lists of them, challenges, profiles and the leaderboard.

import type { Score } from "../../api/types";
import { date, number, plural, turns, weekdayAndTime } from "./formats";

export const peopleText = {
  tally: ({ wins, draws, losses }: Score): string =>
    `${number(wins)} won · ${number(draws)} drawn · ${number(losses)} lost`,
  search: {
    label: "Search by name",
    none: (typed: string): string => `No name here has “${typed}”. Check the spelling.`,
    found: (count: number): string =>
      plural(count, { one: "# player found", other: "# players found" }),
  },
  contact: {
    online: "Online",
    playing: "Playing now",
    blocked: "Blocked",
    watch: "Watch the game",
    watchName: (name: string): string => `Watch ${name} play`,
    score: (tally: string): string => `You: ${tally}`,
    yourScore: "Your score against them",
    follow: "Follow",
    unfollow: "Unfollow",
    block: "Block",
    unblock: "Unblock",
    unblockName: (name: string): string => `Unblock ${name}`,
    blockTitle: (name: string): string => `Block ${name}?`,
    blockText:
      "You two will not be paired, and cannot challenge, follow or greet each other. You can undo this here, or in Settings.",
    keep: "Don’t block",
    noneBlocked: "You have blocked nobody. To block a player, open their profile.",
  },
  lists: {
    friendsOnline: "Online, of those you follow",
    everybody: "See all",
    following: "You follow",
    noFollowing:
      "Open a player’s profile and choose Follow. You will see here when they are online.",
    opponents: "Recent opponents",
    noOpponents: "Those you play will be here, so that you can play them again.",
    findGame: "Find a game",
    bots: "Computers online",
    botsText: "These are programs that other players run. Games against them are not rated.",
    noBots: "None is online now. Zen, our own computer player, is always ready.",
    playZen: "Play Zen",
  },
  challenge: {
    kind: "Kind of game",
    minutes: "Minutes for each player",
    rated: "Rated",
    ratedText: "+6 or −3",
    friendly: "Friendly",
    friendlyText: "No points",
    unrated: {
      computer: "A game with a computer is not rated.",
      guest: "A game with a guest is not rated.",
    },
    away: "They don’t show as online. The challenge will wait for them.",
    playing: "They are in a game now. The challenge will wait for them.",
    replacesLink: "This replaces your open invitation, and its link will stop working.",
    replaces: (name: string): string => `This replaces your open challenge to ${name}.`,
    seeOpen: "Go back to it",
    received: "They have already challenged you.",
    answer: "Answer",
    send: "Send the challenge",
    obstacles: {
      yourself: "You cannot challenge yourself.",
      blocked: "You have blocked this player. Unblock them on their profile first.",
      account: "To challenge somebody you have not played, you need an account. It is free.",
      guest: "A guest can be challenged only by those who have played them.",
      refused: "This player is not taking challenges from you.",
      playing: "Finish your game in progress first.",
    },
  },
  podiums: {
    title: "Podiums",
    weekly: "Weekly tournament",
    place: (place: number): string => `Place ${number(place)}`,
    details: (held: Date, count: number): string =>
      `${date(held)} · ${plural(count, { one: "# player", other: "# players" })}`,
  },
  profile: {
    banned: "This player has been banned.",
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
    against: "Results against",
    people: "People",
    computers: "Computers",
    bot: "A program plays on this account. Its games are not rated.",
  },
  leaderboard: {
    text: "Everyone starts at 1000. Beat a person to climb.",
    empty: "Nobody is here yet. Be the first.",
    rank: "Rank",
    player: "Player",
    tables: { rating: "Rating", week: "This week" },
    points: "Points",
    you: "You",
    counted: "Only those who have played a person are listed, with their results against people.",
    weekText: "Everyone starts the week at 0, and gets +6 for a win and −3 for a loss.",
    weekCounts: (least: number, games: number): string =>
      `A rated game counts if it lasts ${number(least)} turns or more, and only ${number(games)} count against any one opponent.`,
    weekEnds: (at: Date): string => `The table starts anew on ${weekdayAndTime(at)}, your time.`,
    unlisted: {
      account: "You need an account to be listed. It is free.",
      computer: "Computers are not listed.",
      rating: "You will be listed once you have played a person.",
      week: "None of your games counts yet this week.",
    },
  },
};
