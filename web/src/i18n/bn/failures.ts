// The failures that a player can meet. The others would be this client's own mistakes.

import type * as en from "../en/failures";
import { number } from "./formats";

export const failures: typeof en.failures = {
  busy: "সার্ভার ব্যস্ত। একটু পরে আবার চেষ্টা করুন।",
  unavailable: "সার্ভারে সমস্যা হচ্ছে। একটু পরে আবার চেষ্টা করুন।",
  "rate-limited": "একসঙ্গে অনেকবার চেষ্টা হয়ে গেছে।",
  "seek-delayed": "কয়েকটি খেলা না খেলে ছেড়ে গেছেন, তাই একটু অপেক্ষা করতে হবে।",
  "not-signed-in": "আপনি সাইন আউট হয়ে গেছেন। আবার সাইন ইন করুন।",
  "account-needed": "এর জন্য অ্যাকাউন্ট লাগবে। খুলতে কোনো খরচ নেই।",
  banned: "সাইটের পরিচালক এই অ্যাকাউন্ট বন্ধ করে দিয়েছেন।",
  "wrong-credentials": "নাম আর পাসওয়ার্ড মিলছে না।",
  "wrong-password": "পাসওয়ার্ডটি ঠিক নয়।",
  "wrong-recovery-code": "নাম আর রিকভারি কোড মিলছে না।",
  "name-taken": "এই নাম, বা দেখতে একই রকম একটি নাম, আগেই কেউ নিয়েছেন। অন্য নাম দিন।",
  "name-length": "নামে ২ থেকে ২০টি অক্ষর লাগবে।",
  "name-characters": "নামে অক্ষর আর অঙ্ক থাকে, মাঝে ফাঁকা জায়গা বা . ' _ - চলতে পারে।",
  "name-reserved": "নামটি কম্পিউটার খেলোয়াড়ের নামের সঙ্গে বেশি মিলে যায়।",
  "password-length": "পাসওয়ার্ডে ৮ থেকে ১২৮টি অক্ষর লাগবে।",
  "game-not-found": "এমন কোনো খেলা নেই।",
  "player-not-found": "এমন কোনো খেলোয়াড় নেই।",
  "invitation-not-found":
    "এই লিংকে কোনো আমন্ত্রণ খোলা নেই। লিংকটি পুরো আছে কি না দেখুন, অথবা নতুন লিংক চেয়ে নিন।",
  "invitation-taken": "অন্য কেউ এই আমন্ত্রণ গ্রহণ করেছেন।",
  "not-the-host": "যিনি আমন্ত্রণ পাঠিয়েছেন, শুধু তিনিই তা তুলে নিতে পারেন।",
  "not-challenged": "এই চ্যালেঞ্জ অন্য খেলোয়াড়ের জন্য।",
  "challenge-declined": "চ্যালেঞ্জটি ফিরিয়ে দেওয়া হয়েছে।",
  "not-accepted": "এই খেলোয়াড় আপনার কাছ থেকে এটি নিচ্ছেন না।",
  yourself: "এটি তো আপনিই। অন্য খেলোয়াড় বেছে নিন।",
  "list-full": "তালিকা ভরে গেছে। আগে একটি সরান।",
  "bot-account": "বট শুধু চ্যালেঞ্জেই খেলে।",
  "has-rated-games": "এই অ্যাকাউন্টে রেটিংয়ের খেলা হয়েছে। বটের জন্য নতুন অ্যাকাউন্ট খুলুন।",
  "token-name": "টোকেনের নামে ১ থেকে ৪০টি অক্ষর লাগবে।",
  "already-playing": "আগে চলতি খেলাটি শেষ করুন।",
  "not-a-player": "আপনি এই খেলার খেলোয়াড় নন।",
  "move-lost": "আপনার শেষ চালটি সার্ভারে পৌঁছায়নি, তাই সেটি ধরা হয়নি।",
  "game-over": "খেলা শেষ হয়ে গেছে।",
  "game-not-over": "খেলা এখনো শেষ হয়নি।",
  "rematch-declined": "প্রতিপক্ষ আবার খেলতে রাজি হননি।",
  "game-damaged": "এই খেলার রেকর্ড নষ্ট হয়ে গেছে। সাইটের পরিচালক এটি বন্ধ করে দিতে পারেন।",
  "against-zen": "Zen-কে প্রস্তাব দিতে হয় না, নতুন খেলা শুরু করলেই হবে।",
  overdue: "সময় শেষ।",
  "not-your-turn": "এখন আপনার পালা নয়।",
  "wrong-turn": "খেলা এগিয়ে গেছে।",
  "foreign-origin": "সার্ভার এই পাতার ঠিকানা মানছে না।",
};

export const unanswered: typeof en.unanswered = {
  offline: "সংযোগ নেই। ইন্টারনেট সংযোগ দেখুন।",
  unreachable: "সার্ভারে পৌঁছানো যাচ্ছে না।",
  online: "অনুরোধটি পৌঁছায়নি। আবার চেষ্টা করুন।",
};

export const retryIn: typeof en.retryIn = {
  seconds: (count: number): string => `${number(count)} সেকেন্ড পরে আবার চেষ্টা করুন।`,
  minutes: (count: number): string => `${number(count)} মিনিট পরে আবার চেষ্টা করুন।`,
};
