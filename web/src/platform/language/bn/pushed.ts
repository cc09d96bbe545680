// What a notification says.

import type * as en from "../en/pushed";
import { number } from "./formats";

export const pushedText: typeof en.pushedText = {
  kinds: {
    "invitation-opened": (name) => `${name} খেলতে তৈরি`,
    "round-begun": (name) => `${name}: আপনার খেলা শুরু হয়েছে`,
    challenged: (name) => `${name} আপনাকে চ্যালেঞ্জ করেছেন`,
    "weekly-round-begun": () => "সাপ্তাহিক টুর্নামেন্ট: আপনার খেলা শুরু হয়েছে",
    "weekly-soon": () => "সাপ্তাহিক টুর্নামেন্ট শুরু হতে যাচ্ছে",
  },
  otherKind: "আপনার জন্য একটি খবর আছে",
  body: "ষোলো গুটি খেলতে এখানে চাপুন।",
  guest: (digits) => `অতিথি ${digits.map(number).join("")}`,
  computer: (name) => `${name} (কম্পিউটার)`,
};
