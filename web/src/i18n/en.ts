// Every word of the site, in English. A sentence is whole here, and never pieced together elsewhere.

import type { Failure } from "../api/client";
import type { Point, Side } from "../board/geometry";
import { formatsFor } from "./format";

const { number, signed, plural, duration, date } = formatsFor("en-GB");

const turns = (count: number): string => plural(count, { one: "# turn", other: "# turns" });

// The failures that a player can meet. The others would be this client's own mistakes.
const failures = {
  unreachable: "The server can’t be reached. Check your connection.",
  busy: "The server is busy. Try again in a moment.",
  unavailable: "The server is having trouble. Try again in a moment.",
  "not-signed-in": "You have been signed out. Please sign in again.",
  "wrong-credentials": "That name and password don’t match.",
  "name-taken": "That name is taken. Try another.",
  "name-length": "A name needs 2 to 20 characters.",
  "name-characters": "A name has letters and digits, with _, - or a space between them.",
  "name-reserved": "That name looks too much like the computer player’s.",
  "password-length": "A password needs 8 to 128 characters.",
  "game-not-found": "There is no such game.",
  "player-not-found": "There is no such player.",
  "already-playing": "Finish your game in progress first.",
  "not-a-player": "You are not playing in this game.",
  "game-over": "The game is already over.",
  overdue: "The time has run out.",
  "not-your-turn": "It is not your turn.",
  "wrong-turn": "The game has moved on.",
  "foreign-origin": "The server does not accept this page’s address.",
} satisfies Partial<Record<Failure, string>>;

export const en = {
  number,
  signed,
  duration,
  failures,
  otherFailure: "Something went wrong. Please try again.",
  computer: "computer",
  sides: { soldiers: "Soldiers", t3rminators: "T3rminators" },

  site: {
    name: "T-3 Sholo Guti",
    title: (page: string): string => `${page} · T-3 Sholo Guti`,
    menu: "Site",
    play: "Play",
    profile: "Profile",
    loading: "Loading",
    loadFailed: "The game could not be loaded.",
    offline: "You are offline. Reconnecting…",
    missing: "There is no such page.",
    toFront: "Go to the front page",
    retry: "Try again",
    more: "Show more",
  },

  board: {
    label: "Board",
    point(point: Point, piece: Side | undefined, lit: boolean): string {
      if (!piece) return lit ? `${point}, empty, can be moved to` : `${point}, empty`;
      const name = piece === "soldiers" ? "Soldier" : "T3rminator";
      return lit ? `${point}, ${name}, can capture` : `${point}, ${name}`;
    },
  },

  front: {
    eyebrow: "Bengal’s game of sixteen pieces",
    lead: "Sixteen Soldiers face sixteen T3rminators. Set a trap, leap from piece to piece, and sweep the board.",
    play: "Play now",
    heroBoard: "The board at the start of a game",
    free: "Free, with nothing to install",
    clocks: "Four clocks: 10, 15, 30 or 60 minutes",
    opponents: "Play a person, or Zen, the computer",
    pause: (title: string): string => `Pause: ${title}`,
    resume: (title: string): string => `Play: ${title}`,
    guideTitle: "How to play",
    guide: {
      setUp: {
        title: "Set-up",
        text: "The board has 37 points joined by lines. Each side fills its own half with 16 pieces, and the middle row starts empty.",
      },
      step: {
        title: "Step",
        text: "On your turn, move one piece along a line to the next point, if it is empty. Any direction will do, even backwards.",
      },
      capture: {
        title: "Capture",
        text: "Jump over an enemy to the empty point straight behind it, and it leaves the board. If you can capture, you must.",
      },
      chain: {
        title: "Chain",
        text: "A piece that has jumped goes on jumping for as long as it can, turning as it likes. Where the way forks, you choose.",
      },
      guard: {
        title: "Guarding",
        text: "A jump needs somewhere to land. A piece with another right behind it can’t be taken along that line, so keep yours together.",
      },
      win: {
        title: "Winning",
        text: "Take the last enemy piece, or leave the other side with no move, and the game is yours.",
      },
    },
    replaysTitle: "From real games",
    replays: {
      "long-chain": {
        title: "A long chain",
        text: (jumps: number): string =>
          plural(jumps, { one: "One move takes # piece.", other: "One move takes # pieces." }),
      },
      "last-piece": {
        title: "The last piece",
        text: (count: number): string => `A hunt ends after ${turns(count)}.`,
      },
    },
    answersTitle: "Short answers",
    answers: {
      start: {
        question: "Who starts?",
        answer:
          "The Soldiers. Between people, chance decides who gets them. Against the computer, you pick your side.",
      },
      capture: {
        question: "Must I capture?",
        answer:
          "Yes, and a chain must be finished. If several captures are open you may pick any of them, even a short one.",
      },
      draws: {
        question: "What about draws and repetition?",
        answer:
          "Forty turns with no capture, twenty each, make the only draw. Whoever brings about the same position a third time loses, and we warn you first.",
      },
      clocks: {
        question: "How do the clocks work?",
        answer:
          "You each have 15 minutes, or 10, 30 or 60 if you choose, and at most 2 minutes for any one move. Run out of either and you lose. A first move must come within 60 seconds, or the game is called off.",
      },
      points: {
        question: "How do I earn points?",
        answer:
          "Your rating starts at 1000. Against a person, a win adds 6, a loss takes 3 and a draw changes nothing. Games against the computer are not rated.",
      },
      opponents: {
        question: "Whom do I play?",
        answer:
          "The next person who wants the same clock, or one of two computer players: Zen Calm for learning, and Zen Master for a fight.",
      },
    },
    credit:
      "Sholo Guti is a traditional game of Bengal. These are the rules of zen2play’s T-3 edition, also spelt T3 Sholo Guti.",
  },

  account: {
    name: "Name",
    nameRule: "2 to 20 letters or digits, in any script.",
    password: "Password",
    passwordRule: "At least 8 characters.",
    signOut: "Sign out",
    signUp: {
      title: "Join the game",
      text: "A name and a password are all it takes.",
      submit: "Create account",
      other: "I already have an account",
    },
    signIn: {
      title: "Sign in",
      text: "Welcome back.",
      submit: "Sign in",
      other: "I’m new here",
    },
  },

  lobby: {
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
  },

  game: {
    title: "Game",
    over: "Game over",
    yourTurn: "Your turn",
    theirTurn: "Opponent’s turn",
    toMove: { soldiers: "Soldiers to move", t3rminators: "T3rminators to move" },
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
    abandon: {
      title: "Call the game off?",
      text: "You haven’t moved yet, so nobody wins and no rating changes.",
      yes: "Call it off",
      no: "Keep playing",
    },
  },

  result: {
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
    },
    newRating: (rating: number): string => `Your rating: ${number(rating)}`,
    unchanged: "Your rating is unchanged.",
    newGame: "New game",
    lookBack: "Look at the board",
  },

  profile: {
    rating: "Rating",
    wins: "Wins",
    draws: "Draws",
    losses: "Losses",
    games: "Games",
    empty: "No games yet.",
    details: (started: Date, minutes: number, count: number): string =>
      `${date(started)} · ${number(minutes)} min · ${turns(count)}`,
    verdicts: { won: "Won", lost: "Lost", drawn: "Draw", abandoned: "Called off", live: "Live" },
  },

  leaderboard: {
    title: "Leaderboard",
    text: "Everyone starts at 1000. Beat a person to climb.",
    empty: "Nobody is here yet. Be the first.",
    rank: "Rank",
    player: "Player",
    wins: "W",
    draws: "D",
    losses: "L",
  },
};
