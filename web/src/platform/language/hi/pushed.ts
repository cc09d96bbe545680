// What a notification says.

import type * as en from "../en/pushed";
import { number } from "./formats";

export const pushedText: typeof en.pushedText = {
  kinds: {
    "invitation-opened": (name) => `${name} खेलने को तैयार हैं`,
    "round-begun": (name) => `${name}: आपकी बाज़ी शुरू हो गई है`,
    challenged: (name) => `${name} ने आपको चुनौती दी है`,
    "weekly-round-begun": () => "साप्ताहिक टूर्नामेंट: आपकी बाज़ी शुरू हो गई है",
    "weekly-soon": () => "साप्ताहिक टूर्नामेंट शुरू होने वाला है",
  },
  otherKind: "आपके लिए एक ख़बर है",
  body: "सोलह गोटी खेलने के लिए टैप करें।",
  guest: (digits) => `मेहमान ${digits.map(number).join("")}`,
  computer: (name) => `${name} (कंप्यूटर)`,
};
