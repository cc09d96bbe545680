// Finding a person. It is fetched with the lobby and the home, apart from the rest of the text.

import type { SeekingText } from "../seeking-text";
import { number, weekdayAndTime } from "./formats";

export const seekingText: SeekingText = {
  find: "প্রতিপক্ষ খুঁজুন",
  anyClock: "মানুষের সঙ্গে, যত মিনিটেরই হোক।",
  oneClock: (minutes) => `মানুষের সঙ্গে, প্রত্যেকের ${number(minutes)} মিনিট।`,
  asGuest: "অ্যাকাউন্ট লাগবে না।",
  casual: "তিনি অতিথি না হলে রেটিংয়ের খেলা।",
  ratedOnly: "রেটিং: জিতলে +৬, হারলে −৩।",
  looking: "প্রতিপক্ষ খোঁজা হচ্ছে…",
  asking: "একজনকে পাওয়া গেছে। তাঁকে ডাকা হচ্ছে…",
  fellThrough: "তিনি খেলতে পারছেন না। খোঁজ চলছে…",
  offer: "এখনো কেউ আসেননি",
  offerText: "ততক্ষণ কম্পিউটার Zen-এর সঙ্গে খেলুন। কেউ এলেই আপনাকে ডাকব।",
  question: {
    title: "প্রতিপক্ষ পাওয়া গেছে",
    rated: (minutes) => `রেটিংয়ের খেলা, প্রত্যেকের ${number(minutes)} মিনিট।`,
    unrated: (minutes) => `রেটিং ছাড়া খেলা, প্রত্যেকের ${number(minutes)} মিনিট।`,
    orRated: "অ্যাকাউন্ট আছে এমন কেউ আগে তৈরি হলে তাঁর সঙ্গে রেটিংয়ের খেলা হবে।",
    zenCalledOff: "Zen-কে ছেড়ে গেলে ক্ষতি নেই: খেলাটি বাতিল হবে, হার ধরা হবে না।",
    deviceKept: "ছেড়ে গেলে ক্ষতি নেই: এই খেলাটি পরের জন্য রাখা থাকবে।",
    left: (seconds) => `উত্তর দিতে আর ${number(seconds)} সেকেন্ড`,
    yes: "খেলব",
    no: "এখন না",
  },
  ended: {
    missed: "একজন এসেছিলেন, আপনার সাড়া না পেয়ে খোঁজ থেমে গেছে।",
    slept: "আপনি ছিলেন না বলে খোঁজ থেমে গেছে।",
  },
  again: "আবার খুঁজুন",
  options: {
    title: "আরও বিকল্প",
    oneClock: "শুধু এত মিনিটের খেলাই খুঁজব",
    ratedOnly: "শুধু রেটিংয়ের খেলাই খুঁজব",
    friendly: "বন্ধুকে ডাকব রেটিং ছাড়া খেলায়",
  },
  friend: {
    friendlyText: "লিংক পাঠান। রেটিং নেই।",
    rated: "আপনার খোলা আমন্ত্রণটি রেটিংয়ের খেলার",
    unrated: "আপনার খোলা আমন্ত্রণটি রেটিং ছাড়া খেলার",
    challenge: (name) => `${name}-কে দেওয়া চ্যালেঞ্জ এখনো খোলা আছে`,
    challengeText: "লিংক বানালে চ্যালেঞ্জটি তুলে নেওয়া হবে।",
    replace: "নতুন লিংক বানান",
    keep: "এটিই থাক",
  },
  challenges: {
    title: "চ্যালেঞ্জ",
    from: "চ্যালেঞ্জ করেছেন",
    waiting: "এখন আপনার অপেক্ষায়",
    accept: "রাজি",
    decline: "না, থাক",
  },
  life: {
    alone: "এখন নিরিবিলি, আর কেউ অনলাইনে নেই।",
    online: (count) => `${number(count)} জন অনলাইনে`,
    playing: (count) => `${number(count)} জন খেলছেন`,
    seeking: (count) => `${number(count)} জন প্রতিপক্ষ খুঁজছেন`,
  },
  tournaments: {
    text: "কোড দিয়ে যোগ দিন, বা বানান।",
    weekly: "সাপ্তাহিক টুর্নামেন্ট",
    next: (at) => `${weekdayAndTime(at)}। যোগ দিলে মনে করিয়ে দেওয়া হবে।`,
    running: "এখন চলছে, এখনো যোগ দিতে পারেন।",
    calendar: "ক্যালেন্ডারে যোগ করুন",
  },
  people: "কাউকে চ্যালেঞ্জ করুন",
};
