// Review, the analysis board, and records that people bring, in Bengali.

import type * as en from "../en/study";
import { number, turns } from "./formats";

const THEY = { soldiers: "সৈনিকরা", t3rminators: "টার্মিনেটররা" };
const THEIR = { soldiers: "সৈনিকদের", t3rminators: "টার্মিনেটরদের" };

export const study: typeof en.study = {
  tools: "সরঞ্জাম",
  flip: "ঘোরান",
  level: "খেলা সমান সমান।",
  ahead: (side) => `${THEY[side]} এগিয়ে।`,
  farAhead: (side) => `${THEY[side]} অনেক এগিয়ে।`,
  forcesWin: (side) => `ঠিকমতো খেললে ${THEIR[side]} জয় নিশ্চিত।`,
  winsIn: (side, count) => `${THEY[side]} ${number(count)} চালে জিততে পারে।`,
  tableWin: (side) => `এন্ডগেমের ছক: সেরা চালে ${THEY[side]} জেতে।`,
  tableDraw: "এন্ডগেমের ছক: ড্র, যদি না কেউ আটকা পড়ে পুনরাবৃত্তিতে বাধ্য হয়।",
  engineFailed: "ইঞ্জিন লোড করা যায়নি।",
  noHelp: "আপনার খেলা চলার সময় ইঞ্জিনের সাহায্য মেলে না।",
  toGame: "খেলায় যান",
  damaged: "এই লিংকে গোলমাল আছে।",
  inPosition: (cause) => `অবস্থানে: ${cause}`,
  atTurn: (turn, cause) => `${number(turn)} নম্বর চালে: ${cause}`,
  noReason: "কীভাবে শেষ হয়েছে, রেকর্ডে তা লেখা নেই।",
  contradicted: (stated) => `রেকর্ডে লেখা “${stated}”, কিন্তু বোর্ডের ফল আলাদা।`,
  unreached: "রেকর্ডে যে সমাপ্তি লেখা, চালগুলো সেখানে পৌঁছায় না।",
  openReadable: "তার আগের চালগুলো খুলুন",
};

export const review: typeof en.review = {
  title: "পর্যালোচনা",
  live: "এই খেলা এখনো চলছে।",
  liveCause: "চলতি খেলায় ইঞ্জিনের সাহায্য মেলে না। শেষ হলেই পর্যালোচনা করা যাবে।",
  noMoves: "এই খেলায় পর্যালোচনা করার মতো কোনো চাল নেই।",
  analyse: "বিশ্লেষণ",
  another: "রেকর্ড খুলুন",
  graph: "কোন চালে কে এগিয়ে ছিল",
  place: (turn, total) => `${number(total)} চালের মধ্যে ${number(turn)} নম্বর।`,
  progress: (percent) => `পর্যালোচনা চলছে… ${number(percent)}%`,
  waiting: "এই অবস্থানের পর্যালোচনা এখনো বাকি।",
  done: "পর্যালোচনা তৈরি।",
  noTables: "এন্ডগেমের ছক আনা যায়নি।",
  tally: (mistakes, slips) => `${number(mistakes)}টি ভুল, ${number(slips)}টি দুর্বল চাল`,
  mistake: "ভুল",
  slip: "দুর্বল চাল",
  costs: {
    "winning-to-level": (side) => `${THEIR[side]} জয় হাতছাড়া হলো।`,
    "winning-to-losing": (side) => `${THEY[side]} জেতা খেলা হারের দিকে নিল।`,
    "level-to-losing": (side) => `${THEY[side]} সমান খেলা হারের দিকে নিল।`,
    slip: (side) => `এতে ${THEIR[side]} অন্তত এক গুটির সমান ক্ষতি।`,
  },
  causes: {
    repetition: "এতে একই অবস্থান তৃতীয়বার এল।",
    fortiethTurn: "এতে কিছু না খেয়ে চল্লিশ চাল হলো, তাই ড্র।",
    missedWin: (move) => `${move} দিলেই খেলা জেতা যেত।`,
    youMissedChain: (jumps) => `${number(jumps)} গুটির টানা লাফ আপনার হাতছাড়া হলো।`,
    missedChain: (side, jumps) => `${number(jumps)} গুটির টানা লাফ ${THEIR[side]} হাতছাড়া হলো।`,
    allowedChain: (jumps) => `এতে ${number(jumps)} গুটির টানা লাফের পথ খুলল।`,
    unguarded: (point) => `এতে ${point} ঘরের গুটির পাহারা সরে গেল।`,
    exposed: (point) => `এতে গুটিটা ${point} ঘরে খাওয়ার মুখে পড়ল।`,
    leftOpen: (point) => `এতে ${point} ঘরের গুটির বিপদ রয়েই গেল।`,
    missedSacrifice: (point, taken, lost) =>
      `${point} খেতে দিলে ${number(lost)}টির বদলে ${number(taken)}টি গুটি মিলত।`,
    allowedSacrifice: (side, point, taken, lost) =>
      `এতে ${THEY[side]} ${point} খেতে দিয়ে ${number(lost)}টির বদলে ${number(taken)}টি গুটি পায়।`,
    poorExchange: (taken, lost) => `এই বিনিময়ে ${number(taken)}টি গুটি মেলে, ${number(lost)}টি যায়।`,
  },
  allows: (capture) => `এতে ${capture} খাওয়ার পথ খোলে।`,
  better: (move) => `ভালো চাল ছিল ${move}।`,
  practise: "নিজের ভুলগুলো অনুশীলন করুন",
  previousMistake: "আগের ভুল",
  nextMistake: "পরের ভুল",
  summary: "সারাংশ",
  tryAs: (side) => `${THEIR[side]} হয়ে খেলুন`,
  tryAgain: "এখান থেকে আবার খেলুন",
};

export const analysis: typeof en.analysis = {
  title: "বিশ্লেষণ বোর্ড",
  thinking: "ভাবছে…",
  depth: (depth) => `গভীরতা ${number(depth)}`,
  bestLines: "সেরা চালগুলো",
  wins: "জয়",
  otherLine: (move) => `এটাও দেখেছেন: ${move}`,
  share: "শেয়ার",
  shareTitle: "এই অবস্থান শেয়ার করুন",
  link: "এই অবস্থানের লিংক",
  play: "খেলুন",
  playOut: "বাকিটা Zen-এর সঙ্গে খেলুন",
  youPlay: (side) => `এখন ${THEIR[side]} পালা। আপনি তাদের হয়ে খেলবেন।`,
  cancel: "বাতিল",
};

export const setUp: typeof en.setUp = {
  action: "সাজান",
  title: "গুটি সাজান",
  brush: "বসান",
  remove: "তুলে নিন",
  turn: "কার পালা",
  start: "শুরুর মতো",
  clear: "খালি করুন",
  text: "অবস্থানের লিখিত রূপ",
  oneEach: "দুই পক্ষেরই অন্তত একটি গুটি লাগবে।",
  done: "বিশ্লেষণ",
};

export const records: typeof en.records = {
  title: "খেলার পর্যালোচনা",
  lead: "খেলার রেকর্ড দিন, দেখুন হার-জিত কোথায় ঠিক হয়েছে। রেকর্ড আপনার ডিভাইসেই থাকে।",
  choose: "ফাইল বেছে নিন",
  paste: "অথবা রেকর্ড পেস্ট করুন",
  read: "পর্যালোচনা করুন",
  tooLarge: "এটি ১ MB-র বেশি। ছোট ছোট ফাইলে ভাগ করে নিন।",
  unreadable: "ফাইলটি খোলা যায়নি।",
  empty: "এখানে পর্যালোচনা করার মতো কোনো চাল নেই।",
  atLine: (line, cause) => `লাইন ${number(line)}: ${cause}`,
  games: (count) => `${number(count)}টি খেলা`,
  gamesBefore: (count) => `ওই লাইনের আগের ${number(count)}টি খেলা`,
  turns,
  undecided: "ফল নেই",
};

export const faults: typeof en.faults = {
  encoding: () => "এটি পড়ার মতো লেখা নয়। রেকর্ডটি UTF-8 হিসেবে সেভ করুন।",
  "word-too-long": (most) => `একটি শব্দে ${number(most)}টির বেশি অক্ষর চলে না।`,
  "comment-too-long": (most) => `মন্তব্য বা শিরোনামে ${number(most)}টির বেশি অক্ষর চলে না।`,
  unclosed: (bracket) => `এখানকার “${bracket}” বন্ধ করা হয়নি।`,
  "tag-shape": () => 'ট্যাগ এক লাইনে এভাবে লিখতে হয়: [Name "value"]',
  "tag-too-long": (most) => `একটি ট্যাগে ${number(most)}টির বেশি অক্ষর চলে না।`,
  "too-many-tags": (most) => `একটি খেলায় ${number(most)}টির বেশি ট্যাগ চলে না।`,
  "tag-repeated": (name) => `${name} ট্যাগটি একই খেলায় দুবার আছে।`,
  "not-a-move": (word) => `“${word}” এই বোর্ডের কোনো চাল নয়। এক ঘর চলা লিখুন c4-c5, আর খাওয়া c4xc6।`,
  ambiguous: (move, count, some) =>
    `${move} দিয়ে ${number(count)}টি চাল বোঝাতে পারে। পুরোটা লিখুন, যেমন ${some.join(", ")}।`,
  "game-over": (move) => `${move} চালের আগেই খেলা শেষ হয়ে গেছে।`,
  "no-piece": (move, point) => `${move} চলে না: ${point} ঘরে কোনো গুটি নেই।`,
  "wrong-side": (move, point) => `${move} চলে না: ${point} ঘরের গুটি অন্য পক্ষের।`,
  "must-capture": (move) => `${move} চলে না: খাওয়ার সুযোগ আছে, আর খাওয়া বাধ্যতামূলক।`,
  "no-line": (move, from, to) => `${move} চলে না: ${from} আর ${to} এক দাগের পাশাপাশি ঘর নয়।`,
  "no-jump": (move, from, to) => `${move} চলে না: ${from} থেকে ${to} ঘরে লাফের দাগ নেই।`,
  occupied: (move, point) => `${move} চলে না: ${point} ঘর খালি নয়।`,
  "no-enemy": (move, point) => `${move} চলে না: ${point} ঘরে প্রতিপক্ষের গুটি নেই।`,
  "must-continue": (move, point) => `${move} চলে না: ${point} থেকে টানা লাফ চালিয়ে যেতে হবে।`,
  "position-parts": () => "অবস্থানের তিনটি অংশ: সারিগুলো, কার পালা, আর শেষ খাওয়ার পর কত চাল হয়েছে।",
  "rank-count": (count) => `অবস্থানে “/” দিয়ে ভাগ করা ৯টি সারি থাকে, ${number(count)}টি নয়।`,
  "rank-length": (rank, points) => `${number(rank)} নম্বর সারিতে মোট ${number(points)}টি ঘর হতে হবে।`,
  "position-character": (character) => `“${character}” চলে না। লিখুন S, T বা ১ থেকে ৫।`,
  "position-turn": () => "কার পালা, তা s বা t দিয়ে লিখুন।",
  "quiet-turns": () => "শেষ খাওয়ার পরের চালের সংখ্যা ০ থেকে ৪০-এর মধ্যে হতে হবে।",
  "too-many-pieces": (side, count) =>
    `${THEIR[side]} ${number(count)}টি গুটি আছে, কিন্তু এক পক্ষে ১৬টির বেশি চলে না।`,
  other: (cause) => `এটি পড়া যাচ্ছে না (${cause})।`,
};
