// Finding a person. It is fetched with the lobby and the home, apart from the rest of the text.

import { number, plural, weekdayAndTime } from "./formats";

export const seekingText = {
  find: "Find an opponent",
  anyClock: "A person, at any clock.",
  oneClock: (minutes: number): string => `A person, for ${number(minutes)} minutes each.`,
  asGuest: "No account needed.",
  casual: "Rated, unless they are a guest.",
  ratedOnly: "Rated: +6 for a win, −3 for a loss.",
  looking: "Looking for an opponent…",
  asking: "Found someone. Asking them…",
  fellThrough: "They can’t play. Still looking…",
  offer: "Nobody has come yet",
  offerText: "Play Zen, the computer, meanwhile. We’ll ask you when someone comes.",
  question: {
    title: "Opponent found",
    rated: (minutes: number): string => `A rated game, ${number(minutes)} minutes each.`,
    unrated: (minutes: number): string => `A friendly game, ${number(minutes)} minutes each.`,
    orRated: "If someone with an account is ready first, you play them instead, rated.",
    zenCalledOff: "Leaving Zen costs nothing: that game is called off, with no loss.",
    deviceKept: "Leaving costs nothing: this game is kept for later.",
    left: (seconds: number): string =>
      plural(seconds, { one: "# second to answer", other: "# seconds to answer" }),
    yes: "Play",
    no: "Not now",
  },
  ended: {
    missed: "You missed an opponent, so the search has stopped.",
    slept: "The search stopped while you were away.",
  },
  again: "Search again",
  options: {
    title: "Options",
    oneClock: "Find opponents at this clock only",
    ratedOnly: "Find rated games only",
    friendly: "Invite friends to unrated games",
  },
  friend: {
    friendlyText: "Send a link. Not rated.",
    rated: "Your open invitation is for a rated game",
    unrated: "Your open invitation is for an unrated game",
    challenge: (name: string): string => `Your challenge to ${name} is still open`,
    challengeText: "If you make a link, the challenge is withdrawn.",
    replace: "Make a new link",
    keep: "Keep it",
  },
  challenges: {
    title: "Challenges",
    from: "Challenge from",
    waiting: "Waiting for you now",
    accept: "Accept",
    decline: "Decline",
  },
  life: {
    alone: "It’s quiet: no other player is online just now.",
    online: (count: number): string => `${number(count)} online`,
    playing: (count: number): string => `${number(count)} playing`,
    seeking: (count: number): string => `${number(count)} looking for a game`,
  },
  tournaments: {
    text: "Join one, or make your own.",
    weekly: "Weekly tournament",
    next: (at: Date): string => `${weekdayAndTime(at)}. Join, and be reminded.`,
    running: "It is on now, and you can still join.",
    calendar: "Add to your calendar",
  },
  people: "Challenge a player",
};
