// The faces that a player can choose, in the order in which they are offered.

import type { FaceText } from "../face-text";

export const faceText: FaceText = {
  names: {
    "face-1": "দুই বিনুনির মেয়ে",
    "face-2": "সিঁথি কাটা ছেলে",
    "face-3": "হিজাব পরা মেয়ে",
    "face-4": "ক্রিকেটের টুপি পরা ছেলে",
    "face-5": "খোঁপায় ফুল দেওয়া মেয়ে",
    "face-6": "পটকা বাঁধা শিখ ছেলে",
    "face-7": "চশমা পরা মেয়ে",
    "face-8": "কোঁকড়া চুলের ছেলে",
    "face-9": "দুই ঝুঁটির মেয়ে",
    "face-10": "নামাজের টুপি পরা ছেলে",
    "face-11": "চুলে জবা ফুল দেওয়া মেয়ে",
    "face-12": "চশমা পরা ছেলে",
  },
  none: "ছবি চাই না",
  done: "ঠিক আছে",
};
