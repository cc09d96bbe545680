// Lessons and puzzles.

import type { Point } from "../../board/geometry";
import { date, number, plural } from "./formats";

const moves = (count: number): string => plural(count, { one: "# move", other: "# moves" });

export const task = {
  watch: "Watch the board",
  right: "That’s it!",
  goOn: "Your turn again",
  solved: "Well done!",
  wrong: "That isn’t it. Try another move.",
  costly: "That lets them capture. Try another move.",
  recaptured: "That gets ahead, but they can capture back. Try another move.",
  takenBack: "The move is taken back.",
  hint: "Hint",
  movePiece: (point: Point): string => `Move the piece on ${point}.`,
  playMove: (move: string): string => `Follow the arrow: ${move}`,
  solution: "Solution",
  solutionShown: "This is the solution.",
  done: "Done",
};

export const lessons = {
  title: "Lessons",
  intro: "Learn the whole game on the board, in five minutes.",
  allDone: "You know all the rules. Time to play!",
  begin: "Start learning",
  resume: "Carry on",
  all: "All lessons",
  missing: "There is no such lesson.",
  place: (place: number, count: number): string => `Lesson ${number(place)} of ${number(count)}`,
  next: "Next",
  nextLesson: "Next lesson",
  playZen: "Play Zen Calm",
  topics: {
    step: { title: "Step", gist: "One point along a line" },
    capture: { title: "Capture", gist: "Jump over an enemy" },
    compulsory: { title: "You must capture", gist: "Not what you may be used to" },
    chain: { title: "Chain", gist: "Several jumps in one turn" },
    guard: { title: "Guard", gist: "Keep a piece behind" },
    "two-for-one": { title: "Give one, take two", gist: "The trick that wins games" },
    repetition: { title: "Repetition", gist: "The third time loses" },
    draw: { title: "Draw", gist: "Forty turns with no capture" },
  },
  tasks: {
    stepAhead: {
      ask: "A piece steps along a line to the next empty point. Tap your Soldier, then the ring on d4.",
      learnt: "One step is one turn. Then your opponent moves.",
      wrong: "A fine step, but aim for the ring.",
    },
    stepBack: {
      ask: "You may go sideways and back too, but only along a line. Which Soldier can reach the ring on c4?",
      learnt: "Any direction will do, as long as there is a line.",
      wrong: "Look for the line that leads to the ring.",
    },
    jump: {
      ask: "To capture, jump over an enemy to the empty point straight behind it. Take the T3rminator.",
      learnt: "The piece that you jump leaves the board.",
    },
    lastPiece: {
      ask: "Jumps go in any direction too. Take the last T3rminator.",
      learnt: "You win when your opponent has no piece left, or no move.",
    },
    youMust: {
      ask: "In many versions you may skip a capture. Try it here: move the ringed Soldier on e3 instead.",
      refused: "Not in this game! If you can capture, you must. Use the glowing piece.",
      learnt: "Capturing is compulsory, even when it costs you the piece.",
    },
    theyMust: {
      ask: "Your opponent can’t refuse either. Offer a Soldier, then take one back.",
      learnt: "They had no choice. By offering a piece, you decide their move.",
      wrong: "That leaves them free. Step right next to a T3rminator.",
    },
    chain: {
      ask: "If the same piece can jump again, it must. Take three in one turn.",
      learnt: "That is a chain. It may turn corners, and it never stops halfway.",
    },
    fork: {
      ask: "Where a chain forks, you choose the way. Find the one that takes four.",
      learnt: "You may take the shorter way, so look before you jump.",
      wrong: "Allowed, but that takes only two. Turn the other way.",
    },
    guard: {
      ask: "Your Soldier on b5 is in danger. Guard it: fill the point behind it.",
      learnt: "With nowhere to land, there is no jump.",
      wrong: "Running away is safe too. This time, stay and guard.",
      costly: "They jumped. Fill the point where they would land.",
    },
    advance: {
      ask: "Bring a Soldier to the ring on c5 without losing it. Which one should go?",
      learnt: "Advance with a guard behind you.",
      wrong: "Safe, but aim for the ring.",
      costly: "That one was the guard! Send the other.",
    },
    takeTwo: {
      ask: "They must take what you offer. Give one Soldier, then take two.",
      learnt: "One given, two taken. Most games are won this way.",
      wrong: "That forces nothing. Offer a piece.",
      costly: "That gains nothing. Offer it where a chain will follow.",
    },
    takeThree: {
      ask: "Now give one and take three.",
      learnt: "Before you offer a piece, see where the enemy will land. Zen knows this trick too!",
      wrong: "That forces nothing. Offer a piece.",
    },
    repetition: {
      ask: "Whoever brings about the same position a third time loses. Going back to d3 would. Play something else.",
      learnt: "You can’t hold out by going to and fro. In a game, you are warned first.",
      wrong: "The same position for the third time: you would lose!",
    },
    draw: {
      ask: "Forty turns with no capture are a draw. You are behind, so stay out of reach!",
      learnt: "A draw! There is no other kind. Now you know all the rules.",
      costly: "Caught, one turn short. Find the safe point.",
    },
  },
};

export const puzzles = {
  title: "Puzzles",
  all: "All puzzles",
  missing: "There is no such puzzle.",
  toLessons: "New to the game? Take the lessons",
  levels: { warmUp: "Warm-up", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  named: {
    warmUp: "Warm-up puzzle",
    easy: "Easy puzzle",
    medium: "Medium puzzle",
    hard: "Hard puzzle",
    expert: "Expert puzzle",
  },
  solvedOf: (solved: number, count: number): string =>
    `${number(solved)} of ${number(count)} solved`,
  place: (place: number, count: number): string => `${number(place)} of ${number(count)}`,
  daily: "Daily puzzle",
  date,
  streak: (days: number): string => `${number(days)}-day streak`,
  noStreak: "Solve one each day to build a streak.",
  earlier: "Earlier puzzle",
  today: "Today’s puzzle",
  seen: "You saw the solution, so today’s puzzle adds nothing to your streak.",
  solvedAfterSeeing: "Solved, but it adds nothing to your streak.",
  solve: "Solve it",
  solvedToday: "Solved",
  youPlay: { soldiers: "You play the Soldiers.", t3rminators: "You play the T3rminators." },
  getAhead: (lead: number, count: number): string =>
    `Get ${plural(lead, { one: "# piece", other: "# pieces" })} ahead in ${moves(count)}.`,
  keepLead: "Keep that lead.",
  winGame: (count: number): string => `Win the game in ${moves(count)}.`,
  forYou: "Next for you",
  followsResults: "It follows your results.",
  byTheme: "Themes",
  themes: {
    "two-for-one": { title: "Two for one", gist: "Give one, take two" },
    "long-chain": { title: "Long chain", gist: "Four jumps or more" },
    sacrifice: { title: "Sacrifice", gist: "Make them capture" },
    "quiet-move": { title: "Quiet move", gist: "A step that offers nothing" },
    trap: { title: "Trap", gist: "Leave them no safe move" },
    ending: { title: "Ending", gist: "Six pieces or fewer" },
  },
  own: {
    title: "Your mistakes",
    none: "Review a game of yours, and its turning points come back here.",
    missing: "That puzzle is not on this device.",
    played: (move: string): string => `In your game you played ${move}.`,
    goals: { win: "Find a move that keeps the win.", level: "Find a move that stays level." },
  },
  retry: "Try again",
  analyse: "Analyse",
  next: "Next puzzle",
  more: "More puzzles",
};
