// Lessons and puzzles.

import type * as en from "../en/learn";
import { date, number } from "./formats";

export const task: typeof en.task = {
  watch: "বোর্ডটা দেখুন",
  right: "ঠিক ধরেছেন!",
  goOn: "আবার আপনার পালা",
  solved: "শাবাশ!",
  wrong: "এটা নয়। অন্য চাল দিয়ে দেখুন।",
  costly: "এতে আপনার গুটি খাওয়া যায়। অন্য চাল দিন।",
  recaptured: "এতে এগোলেও ওরা পাল্টা খেতে পারে। অন্য চাল দিন।",
  takenBack: "চালটি ফিরিয়ে নেওয়া হলো।",
  hint: "ইঙ্গিত",
  movePiece: (point) => `${point} ঘরের গুটিটা চালুন।`,
  playMove: (move) => `তির ধরে চলুন: ${move}`,
  solution: "সমাধান",
  solutionShown: "এটাই সমাধান।",
  done: "হয়ে গেছে",
};

export const lessons: typeof en.lessons = {
  title: "পাঠ",
  intro: "পাঁচ মিনিটে, বোর্ডে খেলেই পুরো খেলাটা শিখুন।",
  allDone: "সব নিয়ম শেখা হয়ে গেছে। এবার খেলুন!",
  begin: "শেখা শুরু করুন",
  resume: "চালিয়ে যান",
  all: "সব পাঠ",
  missing: "এমন কোনো পাঠ নেই।",
  place: (place, count) => `পাঠ ${number(place)}, মোট ${number(count)}টি`,
  next: "এরপর",
  nextLesson: "পরের পাঠ",
  playZen: "Zen Calm-এর সঙ্গে খেলুন",
  doneOf: (done, count) => `${number(count)}টির মধ্যে ${number(done)}টি শেষ`,
  upNext: "এবার শিখুন",
};

export const puzzles: typeof en.puzzles = {
  title: "ধাঁধা",
  all: "সব ধাঁধা",
  missing: "এমন কোনো ধাঁধা নেই।",
  toLessons: "খেলায় নতুন? পাঠগুলো দেখে নিন",
  levels: { warmUp: "হাতেখড়ি", easy: "সহজ", medium: "মাঝারি", hard: "কঠিন", expert: "ওস্তাদ" },
  named: {
    warmUp: "হাতেখড়ির ধাঁধা",
    easy: "সহজ ধাঁধা",
    medium: "মাঝারি ধাঁধা",
    hard: "কঠিন ধাঁধা",
    expert: "ওস্তাদের ধাঁধা",
  },
  solvedOf: (solved, count) => `${number(count)}টির ${number(solved)}টি হয়েছে`,
  place: (place, count) => `${number(count)}টির ${number(place)} নং`,
  daily: "আজকের ধাঁধা",
  date,
  streak: (days) => `টানা ${number(days)} দিন`,
  noStreak: "রোজ একটা করে মেলান, ধারা ধরে রাখুন।",
  earlier: "পুরোনো ধাঁধা",
  today: "আজকের ধাঁধা",
  seen: "সমাধান দেখে ফেলেছেন, তাই আজকের ধাঁধা টানা দিনের হিসাবে যোগ হবে না।",
  solvedAfterSeeing: "মিলেছে, তবে টানা দিনের হিসাবে যোগ হবে না।",
  solve: "সমাধান করুন",
  solvedToday: "হয়ে গেছে",
  youPlay: { soldiers: "আপনি সৈনিকদের পক্ষে।", t3rminators: "আপনি টার্মিনেটরদের পক্ষে।" },
  getAhead: (lead, count) => `${number(count)} চালে ${number(lead)} গুটিতে এগিয়ে যান।`,
  keepLead: "সেই ব্যবধান ধরে রাখুন।",
  winGame: (count) => `${number(count)} চালে খেলা জিতুন।`,
  retry: "আবার",
  analyse: "বিশ্লেষণ",
  next: "পরের ধাঁধা",
  more: "আরও ধাঁধা",
};
