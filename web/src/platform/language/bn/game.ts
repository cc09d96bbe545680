// The board, the game screen and its result.

import type { Point } from "../../geometry";
import type * as en from "../en/game";
import { number, turns } from "./formats";

const either = (points: readonly Point[]): string => points.join(" বা ");

export const board: typeof en.board = {
  label: "বোর্ড",
  points: "বোর্ডের ঘর",
  keys: "তির-বোতামে বোর্ডে ঘুরুন। Enter বা Space চেপে গুটি তুলুন ও বসান। Escape চাপলে বাতিল।",
  pieces: { soldiers: "সৈনিক", t3rminators: "টার্মিনেটর" },
  empty: "খালি",
  landing: "এখানে যাওয়া যায়",
  hinted: "ইঙ্গিত",
  canStep: (landings) => `${either(landings)} ঘরে যেতে পারে`,
  mustJump: (landings) => `${either(landings)} ঘরে লাফিয়ে খেতেই হবে`,
};

export const spoken: typeof en.spoken = {
  step: (piece, from, to) => `${piece} ${from} থেকে ${to} ঘরে গেল।`,
  capture: (piece, [from, ...landings], taken) =>
    `${piece} ${from} থেকে ${landings.join(", তারপর ")} ঘরে লাফিয়ে ${taken.join(", ")} খেল।`,
  side: (side, points) => `${side}, ${number(points.length)}টি গুটি: ${points.join(", ") || "নেই"}।`,
  yourSide: {
    soldiers: "আপনি সৈনিকদের পক্ষে খেলছেন।",
    t3rminators: "আপনি টার্মিনেটরদের পক্ষে খেলছেন।",
  },
  start: "শুরুর অবস্থান।",
  toMove: (side, toDraw) => `${side}, ড্র হতে ${turns(toDraw)} বাকি।`,
  way: (from, landings) => `${from} থেকে ${either(landings)}`,
  steps: (ways) => `যেতে পারেন: ${ways.join("; ")}।`,
  captures: (ways) => `লাফ দিতেই হবে: ${ways.join("; ")}।`,
  picked: (point, landings) => `${point} তুলেছেন। ${either(landings)} ঘরে বসাতে পারেন।`,
  minutes: (count) => `${number(count)} মিনিট`,
  seconds: (count) => `${number(count)} সেকেন্ড`,
  clock: (side, time) => `${side}: ${time} বাকি।`,
  moveClock: (time) => `এই চালের জন্য ${time}।`,
  noClocks: "এই খেলায় ঘড়ি নেই।",
  hurry: (time) => `আর মাত্র ${time} বাকি।`,
  result: (verdict, reason) => `খেলা শেষ। ${reason} ${verdict}`,
};

export const keys: typeof en.keys = {
  title: "লিখে খেলুন",
  label: "চাল লিখুন, যেমন c4-c5",
  unreadable: "চালের ঘরগুলো পরপর লিখুন, যেমন c4-c5 বা c4xc6xe6।",
  illegal: "এই চাল দেওয়া যায় না।",
  questions: { position: "অবস্থান", ways: "আমার চাল", last: "শেষ চাল", clocks: "ঘড়ি" },
};

export const game: typeof en.game = {
  title: "খেলা",
  over: "খেলা শেষ",
  yourTurn: "আপনার পালা",
  theirTurn: "প্রতিপক্ষের পালা",
  toMove: { soldiers: "সৈনিকদের পালা", t3rminators: "টার্মিনেটরদের পালা" },
  resigning: "হার মানার কথা পাঠানো হচ্ছে…",
  unconfirmed: { text: "চাল পাঠানো হচ্ছে…", detail: "আপনার ঘড়ি চলছে।" },
  mustCapture: "গুটি খেতেই হবে।",
  jumpAgain: "আবার লাফ দিন",
  backOut: "বাতিল",
  inPast: "এটি আগের অবস্থান।",
  backToGame: "খেলায় ফিরুন",
  hints: {
    "must-capture": "খাওয়া বাধ্যতামূলক। জ্বলজ্বলে গুটি চালুন।",
    "must-continue": "একই গুটি দিয়ে লাফ চালিয়ে যেতে হবে।",
    "no-way": "এই গুটির যাওয়ার জায়গা নেই।",
    "not-yours": "এটি প্রতিপক্ষের গুটি।",
  },
  gameClock: "খেলার বাকি সময়",
  moveClock: "এই চালের বাকি সময়",
  taken: (count) => `${number(count)}টি গুটি খেয়েছে`,
  times: (count) => `×${number(count)}`,
  turnsToDraw: (count) => `ড্র হতে ${turns(count)} বাকি`,
  leave: "লবি",
  options: "অপশন",
  flip: "বোর্ড ঘোরান",
  mute: "শব্দ বন্ধ করুন",
  unmute: "শব্দ চালু করুন",
  moves: {
    title: "চালের তালিকা",
    none: "এখনো চাল হয়নি",
    first: "প্রথম অবস্থান",
    previous: "আগের চাল",
    next: "পরের চাল",
    last: "শেষ অবস্থান",
  },
  repetition: {
    title: "এই চালে হারবেন",
    text: "এতে একই অবস্থান তৃতীয়বার আসবে। যে তা আনে, সে হেরে যায়।",
    yes: "তবু চালুন, হারুন",
    no: "অন্য চাল দিন",
  },
  resign: {
    title: "হার মানবেন?",
    text: "আপনার প্রতিপক্ষ জিতে যাবেন।",
    yes: "হার মানুন",
    no: "খেলতে থাকুন",
  },
  resignSide: {
    soldiers: { title: "সৈনিকরা হার মানবে?", text: "টার্মিনেটররা জিতে যাবে।" },
    t3rminators: { title: "টার্মিনেটররা হার মানবে?", text: "সৈনিকরা জিতে যাবে।" },
  },
  abandon: {
    title: "খেলা বাতিল করবেন?",
    text: "আপনি এখনো চাল দেননি, তাই কেউ জিতবে না, রেটিংও বদলাবে না।",
    yes: "বাতিল করুন",
    no: "খেলতে থাকুন",
  },
};

export const result: typeof en.result = {
  verdicts: { won: "আপনি জিতেছেন!", lost: "আপনি হেরেছেন", drawn: "ড্র", abandoned: "খেলা বাতিল" },
  wins: { soldiers: "সৈনিকরা জিতেছে", t3rminators: "টার্মিনেটররা জিতেছে" },
  reasons: {
    "captured-all": {
      soldiers: "শেষ সৈনিকটিও খাওয়া গেছে।",
      t3rminators: "শেষ টার্মিনেটরটিও খাওয়া গেছে।",
    },
    blocked: {
      soldiers: "সৈনিকদের আর চাল ছিল না।",
      t3rminators: "টার্মিনেটরদের আর চাল ছিল না।",
    },
    repetition: {
      soldiers: "সৈনিকরা একই অবস্থান তৃতীয়বার এনেছে।",
      t3rminators: "টার্মিনেটররা একই অবস্থান তৃতীয়বার এনেছে।",
    },
    time: {
      soldiers: "সৈনিকদের সময় ফুরিয়ে গেছে।",
      t3rminators: "টার্মিনেটরদের সময় ফুরিয়ে গেছে।",
    },
    "move-time": {
      soldiers: "সৈনিকরা এক চালে ২ মিনিটের বেশি নিয়েছে।",
      t3rminators: "টার্মিনেটররা এক চালে ২ মিনিটের বেশি নিয়েছে।",
    },
    resigned: { soldiers: "সৈনিকরা হার মেনেছে।", t3rminators: "টার্মিনেটররা হার মেনেছে।" },
    "forty-turns": "চল্লিশ চালে কোনো গুটি খাওয়া হয়নি।",
    abandoned: "একজন খেলোয়াড় প্রথম চালই দেননি।",
    unfinished: "খেলাটি ফলাফল ছাড়াই শেষ হয়েছে।",
  },
  causes: {
    "called-off": "একজন খেলোয়াড় মানুষের সঙ্গে খেলতে এটি ছেড়ে গেছেন।",
    damaged: "খেলার রেকর্ড নষ্ট হয়ে যাওয়ায় সাইটের পরিচালক এটি বন্ধ করেছেন।",
  },
  newRating: (rating) => `আপনার রেটিং: ${number(rating)}`,
  unchanged: "আপনার রেটিং বদলায়নি।",
  toTournament: "টুর্নামেন্টে ফিরুন",
  voided: "বাতিল",
  newGame: "নতুন খেলা",
  lookBack: "বোর্ড দেখুন",
  show: "ফলাফল দেখুন",
  review: "পর্যালোচনা",
  download: "রেকর্ড ডাউনলোড করুন",
  share: "শেয়ার",
  keepGames: "খেলাগুলো রাখতে অ্যাকাউন্ট খুলুন",
};

export const rematch: typeof en.rematch = {
  offer: "আবার খেলুন",
  sent: "পাঠানো হয়েছে",
  opponentLeft: "প্রতিপক্ষ এই পাতা ছেড়ে গেছেন।",
  from: (name: string): string => `${name} আবার খেলতে চান`,
  answer: "উত্তর দিন",
  withdraw: "তুলে নিন",
  accept: "রাজি",
  decline: "না, থাক",
  follow: "পরের খেলায় যান",
  unwanted: "এবার আর হচ্ছে না। নতুন খেলা খেলুন!",
  rated: {
    none: "পরেরটিও রেটিংয়ের খেলা।",
    received: "প্রতিপক্ষ আবার রেটিংয়ের খেলা চান।",
  },
  states: {
    none: "আবার খেললে রেটিং বদলাবে না।",
    offered: "প্রতিপক্ষের উত্তরের অপেক্ষা…",
    received: "প্রতিপক্ষ আবার খেলতে চান।",
    declined: "প্রতিপক্ষ রাজি হননি।",
    withdrawn: "প্রস্তাব তুলে নেওয়া হয়েছে।",
    expired: "প্রস্তাবের সময় পেরিয়ে গেছে।",
    agreed: "আবার খেলা শুরু হয়েছে।",
  },
};

export const opponent: typeof en.opponent = {
  profile: "প্রতিপক্ষের প্রোফাইল",
  follow: "ফলো করুন",
  following: "ফলো করছেন",
  followed: "প্রতিপক্ষকে এখন ফলো করছেন।",
  unfollowed: "প্রতিপক্ষকে আর ফলো করছেন না।",
  unwanted: "এই খেলোয়াড়কে এখন ফলো করা যাচ্ছে না।",
};

export const presence: typeof en.presence = {
  connected: "অনলাইন",
  away: "অফলাইন",
  left: (name) => `${name} অনলাইনে নেই।`,
  returned: (name) => `${name} অনলাইনে ফিরেছেন।`,
};

export const greetings: typeof en.greetings = {
  greet: "শুভেচ্ছা পাঠান",
  says: (name, phrase) => `${name} বলছেন: ${phrase}`,
  reacts: (name, emoji) => `${name} পাঠিয়েছেন: ${emoji}`,
  unwanted: "এই খেলায় শুভেচ্ছা বন্ধ আছে।",
  sayGoodGame: "বলুন “ভালো খেলা হলো”",
  mute: "শুভেচ্ছা বন্ধ করুন",
  unmute: "শুভেচ্ছা চালু করুন",
  emoji: {
    "thumbs-up": "সাবাশ",
    clap: "হাততালি",
    smile: "হাসি",
    wow: "অবাক",
    sad: "মন খারাপ",
    thanks: "ধন্যবাদ",
  },
  phrases: {
    hello: "হ্যালো!",
    "good-luck": "শুভকামনা!",
    "nice-move": "দারুণ চাল!",
    oops: "ইশ!",
    thanks: "ধন্যবাদ!",
    "good-game": "ভালো খেলা হলো!",
  },
};

export const personWaiting: typeof en.personWaiting = {
  title: "একজন অপেক্ষায়",
  ask: "মানুষের সঙ্গে খেলবেন?",
  game: (minutes) => `একজন ${number(minutes)} মিনিটের রেটিংয়ের খেলা খেলতে চান।`,
  noLoss: "এই খেলাটি বাতিল হবে, আপনার হার ধরা হবে না।",
  kept: "এই খেলাটি পরের জন্য রাখা থাকবে।",
  needsAccount: "লবির কারও সঙ্গে খেলতে অ্যাকাউন্ট লাগে, খুলতে খরচ নেই। Zen-এর সঙ্গে খেলাটি চলতে থাকবে।",
  signUp: "অ্যাকাউন্ট খুলুন",
  gone: "এখন আর কেউ অপেক্ষায় নেই।",
  yes: "হ্যাঁ, খেলব",
  no: "Zen-এর সঙ্গেই থাকব",
};

export const local: typeof en.local = {
  title: "এই ডিভাইসে খেলুন",
  text: "রেটিং নেই। ইন্টারনেট বা অ্যাকাউন্ট লাগে না।",
  twoPlayers: "দুজনে",
  noClock: "ঘড়ি ছাড়া",
  start: "খেলা শুরু করুন",
  you: "আপনি",
  last: "আপনার আগের খেলা",
  open: "দেখুন",
  replaceText: "এই ডিভাইসে একবারে একটি খেলাই রাখা যায়। নতুন খেলা শুরু করলে এটি মুছে যাবে।",
  replace: "মুছে নতুন খেলা শুরু করুন",
  unreadable: "এই ডিভাইসে রাখা খেলাটি নষ্ট হয়ে গেছে, অথবা সাইটের পরের কোনো সংস্করণের।",
  faceToFace: "মুখোমুখি বসুন",
  sideBySide: "পাশাপাশি বসুন",
  stalled: "Zen লোড হয়নি। আবার চেষ্টা চলছে…",
  faults: {
    opponent: "এই লিংকের প্রতিপক্ষকে চেনা যাচ্ছে না।",
    side: "এই লিংকের পক্ষটি চেনা যাচ্ছে না।",
    minutes: "এই লিংকের ঘড়ি ১০, ১৫, ৩০ বা ৬০ মিনিটের নয়।",
    position: "এই লিংকের অবস্থানটি পড়া যাচ্ছে না।",
    move: (turn, move) => `এই লিংকের ${number(turn)} নম্বর চাল, ${move}, দেওয়া যায় না।`,
    over: "এই লিংকের খেলাটি আগেই শেষ হয়ে গেছে।",
  },
};
