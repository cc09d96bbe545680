// The board, the game screen and its result.

import type { Point } from "../../geometry";
import { number, plural, turns } from "./formats";

const either = (points: readonly Point[]): string => points.join(" or ");

export const board = {
  label: "Board",
  points: "Points",
  keys: "Arrow keys cross the board. Enter or Space picks a piece and lands it. Escape backs out.",
  pieces: { soldiers: "Soldier", t3rminators: "T3rminator" },
  empty: "empty",
  landing: "can be moved to",
  hinted: "hint",
  canStep: (landings: readonly Point[]): string => `can step to ${either(landings)}`,
  mustJump: (landings: readonly Point[]): string => `must capture, jumping to ${either(landings)}`,
};

export const spoken = {
  step: (piece: string, from: Point, to: Point): string => `${piece} steps from ${from} to ${to}.`,
  capture: (
    piece: string,
    [from, ...landings]: readonly Point[],
    taken: readonly Point[],
  ): string =>
    `${piece} jumps from ${from} to ${landings.join(", then ")}, capturing ${taken.join(", ")}.`,
  side: (side: string, points: readonly Point[]): string =>
    `${side}, ${plural(points.length, { one: "# piece", other: "# pieces" })}: ${points.join(", ") || "none"}.`,
  yourSide: { soldiers: "You play the Soldiers.", t3rminators: "You play the T3rminators." },
  start: "The starting position.",
  toMove: (side: string, toDraw: number): string => `${side}, with ${turns(toDraw)} to a draw.`,
  way: (from: Point, landings: readonly Point[]): string => `${from} to ${either(landings)}`,
  steps: (ways: readonly string[]): string => `You can step from ${ways.join("; ")}.`,
  captures: (ways: readonly string[]): string => `You must jump from ${ways.join("; ")}.`,
  picked: (point: Point, landings: readonly Point[]): string =>
    `${point} picked. It can land on ${either(landings)}.`,
  minutes: (count: number): string => plural(count, { one: "# minute", other: "# minutes" }),
  seconds: (count: number): string => plural(count, { one: "# second", other: "# seconds" }),
  clock: (side: string, time: string): string => `${side}: ${time} left.`,
  moveClock: (time: string): string => `${time} for this move.`,
  noClocks: "This game has no clocks.",
  hurry: (time: string): string => `Only ${time} left.`,
  result: (verdict: string, reason: string): string => `Game over. ${reason} ${verdict}`,
};

export const keys = {
  title: "Play by typing",
  label: "Type a move, such as c4-c5",
  unreadable: "A move names its points in order, such as c4-c5 or c4xc6xe6.",
  illegal: "That move is not allowed.",
  questions: { position: "Position", ways: "My moves", last: "Last move", clocks: "Clocks" },
};

export const game = {
  title: "Game",
  over: "Game over",
  yourTurn: "Your turn",
  theirTurn: "Opponent’s turn",
  toMove: { soldiers: "Soldiers to move", t3rminators: "T3rminators to move" },
  resigning: "Sending your resignation…",
  unconfirmed: { text: "Sending your move…", detail: "Your clock is running." },
  mustCapture: "You must capture.",
  jumpAgain: "Jump again",
  backOut: "Back out",
  inPast: "This is an earlier position.",
  backToGame: "Back to the game",
  hints: {
    "must-capture": "Capturing is compulsory. Use a glowing piece.",
    "must-continue": "The chain must go on with the same piece.",
    "no-way": "That piece has nowhere to go.",
    "not-yours": "That is your opponent’s piece.",
  },
  gameClock: "Time left in the game",
  moveClock: "Time left for this move",
  taken: (count: number): string =>
    plural(count, { one: "# piece taken", other: "# pieces taken" }),
  times: (count: number): string => `×${number(count)}`,
  turnsToDraw: (count: number): string =>
    plural(count, { one: "# turn to a draw", other: "# turns to a draw" }),
  leave: "Lobby",
  options: "Options",
  flip: "Flip the board",
  mute: "Mute sounds",
  unmute: "Unmute sounds",
  moves: {
    title: "Moves",
    none: "No moves yet",
    first: "First position",
    previous: "Previous move",
    next: "Next move",
    last: "Latest position",
  },
  repetition: {
    title: "This move loses",
    text: "It brings about the same position for the third time, and whoever does that loses the game.",
    yes: "Play it and lose",
    no: "Choose another move",
  },
  resign: {
    title: "Resign the game?",
    text: "Your opponent will win.",
    yes: "Resign",
    no: "Keep playing",
  },
  resignSide: {
    soldiers: { title: "Do the Soldiers resign?", text: "The T3rminators will win." },
    t3rminators: { title: "Do the T3rminators resign?", text: "The Soldiers will win." },
  },
  abandon: {
    title: "Call the game off?",
    text: "You haven’t moved yet, so nobody wins and no rating changes.",
    yes: "Call it off",
    no: "Keep playing",
  },
};

export const result = {
  verdicts: { won: "You won!", lost: "You lost", drawn: "Draw", abandoned: "Game called off" },
  wins: { soldiers: "The Soldiers won", t3rminators: "The T3rminators won" },
  // Where a side is named, it is the one that lost.
  reasons: {
    "captured-all": {
      soldiers: "The last Soldier was captured.",
      t3rminators: "The last T3rminator was captured.",
    },
    blocked: {
      soldiers: "The Soldiers had no move left.",
      t3rminators: "The T3rminators had no move left.",
    },
    repetition: {
      soldiers: "The Soldiers brought about a position for the third time.",
      t3rminators: "The T3rminators brought about a position for the third time.",
    },
    time: {
      soldiers: "The Soldiers ran out of time.",
      t3rminators: "The T3rminators ran out of time.",
    },
    "move-time": {
      soldiers: "The Soldiers took over 2 minutes for a move.",
      t3rminators: "The T3rminators took over 2 minutes for a move.",
    },
    resigned: { soldiers: "The Soldiers resigned.", t3rminators: "The T3rminators resigned." },
    "forty-turns": "Forty turns passed without a capture.",
    abandoned: "A player never made their first move.",
    unfinished: "The game ended with no result.",
  },
  causes: {
    "called-off": "A player left it for a game against a person.",
    damaged: "The game’s record was damaged, so the site’s operator ended it.",
  },
  newRating: (rating: number): string => `Your rating: ${number(rating)}`,
  unchanged: "Your rating is unchanged.",
  toTournament: "Back to the tournament",
  voided: "Voided",
  newGame: "New game",
  lookBack: "Look at the board",
  show: "Show the result",
  review: "Review",
  download: "Download the record",
  share: "Share",
  keepGames: "Sign up to keep your games",
};

export const rematch = {
  offer: "Rematch",
  sent: "Offer sent",
  opponentLeft: "Your opponent has left this page.",
  from: (name: string): string => `${name} wants a rematch`,
  answer: "Answer",
  withdraw: "Withdraw",
  accept: "Accept",
  decline: "Decline",
  follow: "Go to the rematch",
  unwanted: "No rematch this time. Try a new game!",
  rated: {
    none: "A rematch is rated too.",
    received: "Your opponent wants a rated rematch.",
  },
  states: {
    none: "A rematch is not rated.",
    offered: "Waiting for your opponent…",
    received: "Your opponent wants a rematch.",
    declined: "Your opponent declined.",
    withdrawn: "The offer was withdrawn.",
    expired: "The offer has expired.",
    agreed: "A rematch has begun.",
  },
};

export const opponent = {
  profile: "Opponent’s profile",
  follow: "Follow",
  following: "Following",
  followed: "You now follow your opponent.",
  unfollowed: "You no longer follow your opponent.",
  unwanted: "You can’t follow this player just now.",
};

export const presence = {
  connected: "connected",
  away: "offline",
  left: (name: string): string => `${name} is not connected.`,
  returned: (name: string): string => `${name} is connected again.`,
};

export const greetings = {
  greet: "Send a greeting",
  says: (name: string, phrase: string): string => `${name} says: ${phrase}`,
  reacts: (name: string, emoji: string): string => `${name} reacts: ${emoji}`,
  unwanted: "Greetings are off in this game.",
  sayGoodGame: "Say “Good game”",
  mute: "Mute greetings",
  unmute: "Unmute greetings",
  emoji: {
    "thumbs-up": "Thumbs up",
    clap: "Applause",
    smile: "Smile",
    wow: "Wow",
    sad: "Sad",
    thanks: "Thank you",
  },
  phrases: {
    hello: "Hello!",
    "good-luck": "Good luck!",
    "nice-move": "Nice move!",
    oops: "Oops!",
    thanks: "Thanks!",
    "good-game": "Good game!",
  },
};

export const personWaiting = {
  title: "A person is waiting",
  ask: "Play a person instead?",
  game: (minutes: number): string => `Someone wants a rated ${number(minutes)}-minute game.`,
  noLoss: "This game will be called off, with no loss on your record.",
  kept: "This game will be kept for later.",
  needsAccount: "Playing people from the lobby needs a free account. Your game with Zen goes on.",
  signUp: "Sign up",
  gone: "Nobody is waiting any more.",
  yes: "Switch",
  no: "Stay with Zen",
};

export const local = {
  title: "Play on this device",
  text: "Not rated. Needs no network and no account.",
  twoPlayers: "Two players",
  noClock: "No clock",
  start: "Start the game",
  you: "You",
  last: "Your last game",
  open: "Look at it",
  replaceText: "This device keeps one game at a time. A new one will replace it.",
  replace: "Discard it and start anew",
  unreadable: "The game saved on this device is damaged, or from a later version of the site.",
  faceToFace: "Sit face to face",
  sideBySide: "Sit side by side",
  stalled: "Zen could not be loaded. Trying again…",
  faults: {
    opponent: "This link names no opponent that the site knows.",
    side: "This link names no side that the site knows.",
    minutes: "The clock in this link is not 10, 15, 30 or 60 minutes.",
    position: "The position in this link cannot be read.",
    move: (turn: number, move: string): string =>
      `Move ${number(turn)} in this link, ${move}, cannot be played.`,
    over: "The game in this link is already over.",
  },
};
