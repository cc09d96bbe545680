// What a notification says.

import type * as en from "../en/pushed";
import { number } from "./formats";

export const pushedText: typeof en.pushedText = {
  kinds: {
    "invitation-opened": (name) => `${name} খেলতে তৈরি`,
    challenged: (name) => `${name} আপনাকে চ্যালেঞ্জ করেছেন`,
  },
  otherKind: "আপনার জন্য একটি খবর আছে",
  body: "ষোলো গুটি খেলতে এখানে চাপুন।",
  guest: (digits) => `অতিথি ${digits.map(number).join("")}`,
  computer: (name) => `${name} (কম্পিউটার)`,
};
