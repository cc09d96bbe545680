// Lessons and puzzles.

import type { Point } from "../../geometry";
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
  doneOf: (done: number, count: number): string => `${number(done)} of ${number(count)} done`,
  upNext: "Up next",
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
