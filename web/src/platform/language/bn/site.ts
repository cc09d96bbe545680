// The frame around every page, and the words that many pages share.

import type * as en from "../en/site";

export const computer = "কম্পিউটার";

export const sides: typeof en.sides = { soldiers: "সৈনিক", t3rminators: "টার্মিনেটর" };

export const otherFailure = "কিছু একটা গোলমাল হয়েছে। আবার চেষ্টা করুন।";

export const site: typeof en.site = {
  name: "T-3 ষোলো গুটি",
  title: (page) => `${page} · T-3 ষোলো গুটি`,
  description: "বাংলার খেলা ষোলো গুটি খেলুন ব্রাউজারেই, বিনামূল্যে: বন্ধু বা কম্পিউটারের সঙ্গে। সঙ্গে আছে পাঠ আর ধাঁধা।",
  skip: "মূল অংশে যান",
  navigation: "সাইট",
  menu: "মেনু",
  close: "বন্ধ করুন",
  play: "খেলুন",
  learn: "শিখুন",
  puzzles: "ধাঁধা",
  watch: "খেলা দেখুন",
  tournaments: "টুর্নামেন্ট",
  analysis: "বিশ্লেষণ বোর্ড",
  records: "রেকর্ড পর্যালোচনা",
  profile: "প্রোফাইল",
  about: "পরিচিতি",
  privacy: "গোপনীয়তা",
  operator: "পরিচালকের পাতা",
  report: "অভিযোগ করুন",
  signIn: "সাইন ইন",
  signUp: "অ্যাকাউন্ট খুলুন",
  settings: "সেটিংস",
  language: "ভাষা",
  languageFailed: "ভাষাটি লোড করা যায়নি।",
  install: "অ্যাপ ইনস্টল করুন",
  installByHand: "ব্রাউজারের মেনু (আইফোনে শেয়ার) খুলে “হোম স্ক্রিনে যোগ করুন” বেছে নিন।",
  worksOffline: "Zen, পাঠ আর ধাঁধা এখন ইন্টারনেট ছাড়াও চলবে।",
  loading: "লোড হচ্ছে",
  tooOld:
    "এই ব্রাউজারে খেলাটি চলবে না। ব্রাউজারটি আপডেট করুন, অথবা ক্রোম বা ফায়ারফক্সের মতো নতুন কোনো ব্রাউজারে লিংকটি খুলুন।",
  needsScript: "খেলতে হলে জাভাস্ক্রিপ্ট চালু থাকতে হবে।",
  loadFailed: "খেলাটি লোড করা যায়নি।",
  broken: "এই পাতায় কিছু একটা গোলমাল হয়েছে।",
  offline: "সংযোগ নেই। আবার চেষ্টা চলছে…",
  unreachable: "সার্ভারে পৌঁছানো যাচ্ছে না। আবার চেষ্টা চলছে…",
  missing: "এমন কোনো পাতা নেই।",
  toFront: "প্রথম পাতায় যান",
  retry: "আবার চেষ্টা করুন",
  more: "আরও দেখুন",
};
