// Finding a game: the lobby, invitations and live games.

import { RECORD_NAMES } from "../../api/levels";
import { number, plural, turns } from "./formats";

export const lobby = {
  minutes: "Minutes for each player",
  unit: "minutes",
  needsNetwork: "Needs a connection.",
  cancel: "Cancel",
  unfinished: "You have a game in progress",
  onDevice: "On this device",
  resume: "Resume",
  friend: {
    title: "Invite a friend",
    text: "Send a link. No account needed.",
    open: "Your invitation",
    openText: "Still open. Go back to it.",
    clash: (minutes: number): string => `Your open invitation is for ${number(minutes)} minutes`,
    clashText: "If you make a new one, the old link will stop working.",
    replace: (minutes: number): string => `New link for ${number(minutes)} minutes`,
    keep: (minutes: number): string => `Keep ${number(minutes)} minutes`,
  },
  together: {
    title: "Two players, one device",
    text: "Take turns. Works offline.",
  },
  zen: {
    title: "Play Zen, the computer",
    text: "Starts at once. Not rated.",
    offlineText: "On this device, with no network.",
    level: "Opponent",
    names: RECORD_NAMES,
    harder: "Next level",
    easier: "Try an easier level",
    play: (name: string): string => `Play ${name}`,
    side: "Your side",
    start: "Play the computer",
  },
};

export const invitation = {
  title: "Invitation",
  minutes: (count: number): string => `${number(count)} minutes each`,
  sides: "Sides are drawn",
  rated: "Rated",
  unrated: "Not rated",
  ratedIf: "Rated if your friend has an account",
  host: {
    title: "Invite a friend",
    text: "Send the link, then come back here. The game starts when you are both on this page.",
    link: "Link to send",
    share: "Share",
    message: "Come and play Sholo Guti with me!",
    code: "QR code of the link",
    scan: "Side by side? Let your friend scan this.",
    waiting: "Waiting for your friend…",
    expires: (hours: number): string =>
      plural(hours, {
        one: "The link expires within the hour.",
        other: "The link works for # hours.",
      }),
    withdraw: "Withdraw",
  },
  call: (name: string): string => `${name} is ready to play`,
  join: "Join",
  friend: {
    title: (name: string): string => `${name} invites you to play`,
    text: "No account needed. The game starts when you are both on this page.",
    accept: "Accept and play",
    signIn: "Sign in to play for points",
    waiting: (name: string): string => `Waiting for ${name}…`,
    waitingText:
      "Stay here: the game starts when you are both on this page. If it takes long, tell them in your chat.",
  },
  used: "This invitation has been used.",
  seeGame: "See the game",
  ownGame: "Start a game of your own",
};

export const watch = {
  title: "Live games",
  against: { person: "Between people", bot: "With other computers", zen: "Against Zen" },
  details: (minutes: number, count: number): string => `${number(minutes)} min · ${turns(count)}`,
  newer: "Show new games",
  recent: "Recent games to replay",
  empty: "Nobody is playing right now",
  emptyText: "Games appear here as they begin. Yours could be the first.",
  start: "Start a game",
};
