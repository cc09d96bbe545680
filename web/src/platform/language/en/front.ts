// The front page.

import { plural, turns } from "./formats";

export const front = {
  eyebrow: "Bengal’s game of sixteen pieces",
  lead: "Sixteen Soldiers face sixteen T3rminators. Set a trap, leap from piece to piece, and sweep the board.",
  play: "Play now",
  backToGame: "Back to your game",
  otherWays: "Play a friend",
  heroBoard: "The board at the start of a game",
  free: "Free, and no account needed",
  offline: "Works offline after one visit",
  opponents: "Play a person, or Zen, the computer",
  doorsTitle: "More to do",
  doors: {
    lessons: { title: "Lessons", text: "Learn on the board in five minutes" },
    puzzle: { title: "Daily puzzle", text: "Find the one winning idea" },
    watch: { title: "Watch", text: "Games being played right now" },
  },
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
    capture: {
      question: "Must I capture?",
      answer:
        "Yes, though you may know a version where it is optional. A chain must be finished too. If several captures are open you may pick any, even a short one.",
    },
    account: {
      question: "Do I need an account?",
      answer:
        "Only for rated games. A guest can play Zen and friends, and keeps those games on signing up. A guest who stays away for 30 days is forgotten.",
    },
    opponents: {
      question: "Whom do I play?",
      answer:
        "A friend, by link or on one phone; the next person who wants the same clock; or the computer, at eleven levels from Zen Chick up to Zen Master.",
    },
    offline: {
      question: "What if I have no network?",
      answer:
        "After one visit, Zen, two players on one device, lessons, puzzles and analysis all work without it.",
    },
    start: {
      question: "Who starts?",
      answer:
        "The Soldiers. Online, chance decides who gets them. Against the computer, you can pick your side.",
    },
    draws: {
      question: "What about draws and repetition?",
      answer:
        "Forty turns with no capture, twenty each, make the only draw. Whoever brings about the same position a third time loses, and we warn you first.",
    },
    clocks: {
      question: "How do the clocks work?",
      answer:
        "Online, you each have 15 minutes, or 10, 30 or 60 if you choose, and at most 2 minutes for any one move. Run out of either and you lose. A first move must come within 60 seconds, or the game is called off.",
    },
    points: {
      question: "How do I earn points?",
      answer:
        "An account’s rating starts at 1000. Against another account, a win adds 6, a loss takes 3 and a draw changes nothing. Games with a guest or the computer are not rated.",
    },
  },
  credit:
    "Sholo Guti is a traditional game of Bengal. These are the rules of zen2play’s T-3 edition, also spelt T3 Sholo Guti.",
};

export const houseRule = {
  text: "Played before? Here, if you can capture, you must.",
  link: "Try it in the lessons",
};
