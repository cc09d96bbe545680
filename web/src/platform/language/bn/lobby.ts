// Finding a game: the lobby, invitations and live games.

import type * as en from "../en/lobby";
import { number, turns } from "./formats";

export const lobby: typeof en.lobby = {
  minutes: "প্রত্যেকের জন্য কত মিনিট",
  unit: "মিনিট",
  needsNetwork: "ইন্টারনেট লাগবে।",
  cancel: "বাতিল",
  unfinished: "আপনার একটি খেলা চলছে",
  onDevice: "এই ডিভাইসে",
  resume: "খেলায় ফিরুন",
  friend: {
    title: "বন্ধুকে ডাকুন",
    text: "লিংক পাঠান। অ্যাকাউন্ট লাগবে না।",
    open: "আপনার আমন্ত্রণ",
    openText: "এখনো খোলা আছে। সেখানে ফিরুন।",
    clash: (minutes: number): string => `আপনার খোলা আমন্ত্রণটি ${number(minutes)} মিনিটের`,
    clashText: "নতুন আমন্ত্রণ বানালে পুরোনো লিংক আর কাজ করবে না।",
    replace: (minutes: number): string => `${number(minutes)} মিনিটের নতুন লিংক`,
    keep: (minutes: number): string => `${number(minutes)} মিনিটই থাক`,
  },
  together: {
    title: "এক ডিভাইসে দুজন",
    text: "পালা করে খেলুন, ইন্টারনেট ছাড়াও।",
  },
  zen: {
    title: "কম্পিউটার Zen-এর সঙ্গে",
    text: "এখনই শুরু। রেটিং নেই।",
    offlineText: "এই ডিভাইসেই, ইন্টারনেট ছাড়া।",
    level: "প্রতিপক্ষ",
    names: {
      "zen-chick": "Zen ছানা",
      "zen-duck": "Zen হাঁস",
      "zen-rabbit": "Zen খরগোশ",
      "zen-calm": "Zen Calm",
      "zen-deer": "Zen হরিণ",
      "zen-otter": "Zen ভোঁদড়",
      "zen-fox": "Zen শিয়াল",
      "zen-heron": "Zen বক",
      "zen-elephant": "Zen হাতি",
      "zen-tiger": "Zen বাঘ",
      "zen-master": "Zen Master",
    },
    harder: "পরের ধাপ",
    easier: "একটু সহজ প্রতিপক্ষ",
    play: (name: string): string => `${name}-এর সঙ্গে খেলুন`,
    side: "আপনার পক্ষ",
    start: "খেলা শুরু করুন",
  },
};

export const invitation: typeof en.invitation = {
  title: "আমন্ত্রণ",
  minutes: (count: number): string => `প্রত্যেকের ${number(count)} মিনিট`,
  sides: "পক্ষ লটারিতে",
  rated: "রেটিংয়ের খেলা",
  unrated: "রেটিং নেই",
  ratedIf: "বন্ধুর অ্যাকাউন্ট থাকলে রেটিংয়ের খেলা",
  host: {
    title: "বন্ধুকে ডাকুন",
    text: "লিংকটি পাঠিয়ে এখানে ফিরে আসুন। দুজনেই এই পাতায় থাকলে খেলা শুরু হবে।",
    link: "পাঠানোর লিংক",
    share: "শেয়ার করুন",
    message: "চলুন, এক দান ষোলো গুটি খেলি!",
    code: "লিংকের QR কোড",
    scan: "পাশেই আছেন? বন্ধুকে এটি স্ক্যান করতে দিন।",
    waiting: "বন্ধুর জন্য অপেক্ষা…",
    expires: (hours: number): string => `লিংকটি আর বড়জোর ${number(hours)} ঘণ্টা চলবে।`,
    withdraw: "তুলে নিন",
  },
  call: (name: string): string => `${name} খেলতে তৈরি`,
  join: "যোগ দিন",
  friend: {
    title: (name: string): string => `${name} আপনাকে খেলতে ডাকছেন`,
    text: "অ্যাকাউন্ট লাগবে না। দুজনেই এই পাতায় থাকলে খেলা শুরু হবে।",
    accept: "রাজি, খেলব",
    signIn: "পয়েন্টের জন্য খেলতে সাইন ইন করুন",
    waiting: (name: string): string => `${name}-এর জন্য অপেক্ষা…`,
    waitingText: "এখানেই থাকুন, দুজনেই এই পাতায় এলে খেলা শুরু হবে। দেরি হলে চ্যাটে জানিয়ে দিন।",
  },
  used: "এই আমন্ত্রণ ব্যবহার হয়ে গেছে।",
  seeGame: "খেলাটি দেখুন",
  ownGame: "নিজেই একটি খেলা শুরু করুন",
};

export const watch: typeof en.watch = {
  title: "চলতি খেলা",
  against: { person: "মানুষে মানুষে", bot: "অন্য কম্পিউটারের সঙ্গে", zen: "Zen-এর সঙ্গে" },
  details: (minutes: number, count: number): string => `${number(minutes)} মিনিট · ${turns(count)}`,
  newer: "নতুন খেলা দেখুন",
  recent: "সাম্প্রতিক খেলা আবার দেখুন",
  empty: "এখন কেউ খেলছেন না",
  emptyText: "খেলা শুরু হলেই এখানে দেখা যাবে। প্রথমটি আপনারই হোক।",
  start: "খেলা শুরু করুন",
};
