// Finding a person. It is fetched with the lobby and the home, apart from the rest of the text.

import type { SeekingText } from "../seeking-text";
import { number, weekdayAndTime } from "./formats";

export const seekingText: SeekingText = {
  find: "प्रतिद्वंद्वी खोजें",
  anyClock: "किसी व्यक्ति से, कितने भी मिनट की बाज़ी।",
  oneClock: (minutes) => `किसी व्यक्ति से, दोनों को ${number(minutes)} मिनट।`,
  asGuest: "खाता ज़रूरी नहीं।",
  casual: "सामने मेहमान न हो तो रेटिंग वाली।",
  ratedOnly: "रेटिंग: जीत पर +6, हार पर −3।",
  looking: "प्रतिद्वंद्वी की खोज जारी है…",
  asking: "कोई मिला है। उनसे पूछ रहे हैं…",
  fellThrough: "वे नहीं खेल पाएँगे। खोज जारी है…",
  offer: "अभी तक कोई नहीं आया",
  offerText: "तब तक कंप्यूटर Zen से खेलें। कोई आएगा तो हम आपसे पूछ लेंगे।",
  question: {
    title: "प्रतिद्वंद्वी मिल गया",
    rated: (minutes) => `रेटिंग वाली बाज़ी, दोनों को ${number(minutes)} मिनट।`,
    unrated: (minutes) => `दोस्ताना बाज़ी, दोनों को ${number(minutes)} मिनट।`,
    orRated: "खाते वाला कोई पहले तैयार हुआ तो उनसे रेटिंग वाली बाज़ी होगी।",
    zenCalledOff: "Zen को छोड़ने में कोई नुकसान नहीं: वह बाज़ी रद्द होगी, हार नहीं गिनी जाएगी।",
    deviceKept: "छोड़ने में कोई नुकसान नहीं: यह बाज़ी बाद के लिए सहेजी रहेगी।",
    left: (seconds) => `जवाब के लिए ${number(seconds)} सेकंड`,
    yes: "खेलें",
    no: "अभी नहीं",
  },
  ended: {
    missed: "कोई आया था, पर आपका जवाब न मिलने से खोज रुक गई।",
    slept: "आप यहाँ नहीं थे, इसलिए खोज रुक गई।",
  },
  again: "फिर खोजें",
  options: {
    title: "विकल्प",
    oneClock: "सिर्फ़ इतने मिनट की बाज़ी खोजें",
    ratedOnly: "सिर्फ़ रेटिंग वाली बाज़ी खोजें",
    friendly: "दोस्त को बिना रेटिंग की बाज़ी में बुलाएँ",
  },
  friend: {
    friendlyText: "लिंक भेजें। बिना रेटिंग।",
    rated: "आपका खुला न्योता रेटिंग वाली बाज़ी का है",
    unrated: "आपका खुला न्योता बिना रेटिंग की बाज़ी का है",
    challenge: (name) => `${name} को दी गई चुनौती अभी खुली है`,
    challengeText: "लिंक बनाने पर चुनौती वापस ले ली जाएगी।",
    replace: "नया लिंक बनाएँ",
    keep: "यही रहने दें",
  },
  challenges: {
    title: "चुनौतियाँ",
    from: "चुनौती आई है:",
    waiting: "अभी आपके इंतज़ार में",
    accept: "स्वीकार करें",
    decline: "मना करें",
  },
  life: {
    alone: "अभी शांति है, कोई और खिलाड़ी ऑनलाइन नहीं है।",
    online: (count) => `${number(count)} ऑनलाइन`,
    playing: (count) => `${number(count)} खेल में`,
    seeking: (count) => `${number(count)} प्रतिद्वंद्वी की खोज में`,
  },
  tournaments: {
    text: "कोड से जुड़ें, या अपना बनाएँ।",
    weekly: "साप्ताहिक टूर्नामेंट",
    next: (at) => `${weekdayAndTime(at)}। जुड़ें, तो याद दिलाया जाएगा।`,
    running: "अभी चल रहा है, आप अब भी जुड़ सकते हैं।",
    calendar: "कैलेंडर में जोड़ें",
  },
  people: "किसी को चुनौती दें",
};
