// Finding a game: the lobby, invitations and live games.

import type * as en from "../en/lobby";
import { number, plural, turns } from "./formats";

export const lobby: typeof en.lobby = {
  minutes: "हर खिलाड़ी के लिए मिनट",
  unit: "मिनट",
  needsNetwork: "इंटरनेट चाहिए।",
  cancel: "रद्द करें",
  unfinished: "आपकी एक बाज़ी चल रही है",
  onDevice: "इस डिवाइस पर",
  resume: "जारी रखें",
  friend: {
    title: "दोस्त को बुलाएँ",
    text: "लिंक भेजें। खाता ज़रूरी नहीं।",
    open: "आपका न्योता",
    openText: "अभी खुला है। उस पर लौटें।",
    clash: (minutes: number): string => `आपका खुला न्योता ${number(minutes)} मिनट का है`,
    clashText: "नया न्योता बनाने पर पुराना लिंक काम नहीं करेगा।",
    replace: (minutes: number): string => `${number(minutes)} मिनट का नया लिंक`,
    keep: (minutes: number): string => `${number(minutes)} मिनट ही रहने दें`,
  },
  together: {
    title: "एक डिवाइस, दो खिलाड़ी",
    text: "बारी-बारी खेलें, बिना इंटरनेट भी।",
  },
  zen: {
    title: "कंप्यूटर Zen से खेलें",
    text: "तुरंत शुरू। बिना रेटिंग।",
    offlineText: "इसी डिवाइस पर, बिना इंटरनेट।",
    level: "प्रतिद्वंद्वी",
    names: {
      "zen-chick": "Zen चूज़ा",
      "zen-duck": "Zen बतख",
      "zen-rabbit": "Zen खरगोश",
      "zen-calm": "Zen Calm",
      "zen-deer": "Zen हिरन",
      "zen-otter": "Zen ऊदबिलाव",
      "zen-fox": "Zen लोमड़ी",
      "zen-heron": "Zen बगुला",
      "zen-elephant": "Zen हाथी",
      "zen-tiger": "Zen बाघ",
      "zen-master": "Zen Master",
    },
    harder: "अगला स्तर",
    easier: "थोड़ा आसान प्रतिद्वंद्वी",
    play: (name: string): string => `${name} से खेलें`,
    side: "आपका पक्ष",
    start: "बाज़ी शुरू करें",
  },
};

export const invitation: typeof en.invitation = {
  title: "न्योता",
  minutes: (count: number): string => `दोनों को ${number(count)} मिनट`,
  sides: "पक्ष टॉस से",
  rated: "रेटिंग वाली बाज़ी",
  unrated: "बिना रेटिंग",
  ratedIf: "दोस्त का खाता हो तो रेटिंग वाली बाज़ी",
  host: {
    title: "दोस्त को बुलाएँ",
    text: "लिंक भेजकर यहाँ लौट आएँ। दोनों इस पेज पर होंगे, तब बाज़ी शुरू होगी।",
    link: "भेजने का लिंक",
    share: "शेयर करें",
    message: "आइए, सोलह गोटी की एक बाज़ी हो जाए!",
    code: "लिंक का QR कोड",
    scan: "साथ बैठे हैं? दोस्त से इसे स्कैन कराएँ।",
    waiting: "दोस्त का इंतज़ार है…",
    expires: (hours: number): string =>
      plural(hours, { one: "लिंक एक घंटे के अंदर बंद हो जाएगा।", other: "लिंक # घंटे चलेगा।" }),
    withdraw: "वापस लें",
  },
  call: (name: string): string => `${name} खेलने को तैयार हैं`,
  join: "जुड़ें",
  friend: {
    title: (name: string): string => `${name} ने आपको खेलने बुलाया है`,
    text: "खाता ज़रूरी नहीं। दोनों इस पेज पर होंगे, तब बाज़ी शुरू होगी।",
    accept: "स्वीकार करें और खेलें",
    signIn: "अंकों के लिए खेलना हो तो साइन इन करें",
    waiting: (name: string): string => `${name} का इंतज़ार है…`,
    waitingText: "यहीं रहें, दोनों इस पेज पर होंगे तब बाज़ी शुरू होगी। देर हो तो चैट में बता दें।",
  },
  used: "यह न्योता इस्तेमाल हो चुका है।",
  seeGame: "बाज़ी देखें",
  ownGame: "अपनी बाज़ी शुरू करें",
};

export const watch: typeof en.watch = {
  title: "चल रही बाज़ियाँ",
  against: { person: "खिलाड़ियों के बीच", bot: "दूसरे कंप्यूटरों के साथ", zen: "Zen के सामने" },
  details: (minutes: number, count: number): string => `${number(minutes)} मिनट · ${turns(count)}`,
  newer: "नई बाज़ियाँ दिखाएँ",
  recent: "हाल की बाज़ियाँ दोबारा देखें",
  empty: "अभी कोई नहीं खेल रहा",
  emptyText: "बाज़ी शुरू होते ही यहाँ दिखेगी। पहली आपकी ही क्यों न हो?",
  start: "बाज़ी शुरू करें",
};
