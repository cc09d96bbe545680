// The text of reporting a player or a tournament.

import type { ReportText } from "../report-text";

export const reportText: ReportText = {
  why: "সমস্যাটি কী? একজন মডারেটর দেখবেন। কে অভিযোগ করেছেন, অন্য পক্ষ তা জানবে না।",
  withGame: "অভিযোগের সঙ্গে এই খেলাটি যাবে।",
  reasons: {
    name: "আপত্তিকর বা বিভ্রান্তিকর নাম",
    cheating: "কম্পিউটারের সাহায্যে চুরি",
    "trading-wins": "ইচ্ছে করে হারা, বা জয় ভাগাভাগি",
    stalling: "সময় নষ্ট করা, বা খেলা ফেলে যাওয়া",
    pestering: "বিরক্ত করা",
  },
  sent: "ধন্যবাদ। আপনার অভিযোগ মডারেটরদের কাছে গেছে।",
  forGuests:
    "অতিথিরা খেলার মেনু থেকে প্রতিপক্ষের নামে, অথবা যে টুর্নামেন্টে যোগ দিয়েছেন তার নামে অভিযোগ করতে পারেন।",
  failures: {
    "too-many-reports": "আপনার পাঁচটি অভিযোগ অপেক্ষায় আছে। মডারেটর আগে সেগুলো দেখবেন।",
  },
};
