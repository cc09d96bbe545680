// The board, the game screen and its result.

import type { Point } from "../../geometry";
import type * as en from "../en/game";
import { number, plural, turns } from "./formats";

const either = (points: readonly Point[]): string => points.join(" या ");

export const board: typeof en.board = {
  label: "बोर्ड",
  points: "बोर्ड के घर",
  keys: "तीर वाले बटनों से बोर्ड पर घूमें। Enter या Space से गोटी उठाएँ और रखें। Escape से रद्द करें।",
  pieces: { soldiers: "सैनिक", t3rminators: "टर्मिनेटर" },
  empty: "खाली",
  landing: "यहाँ जा सकते हैं",
  hinted: "इशारा",
  canStep: (landings) => `${either(landings)} पर जा सकता है`,
  mustJump: (landings) => `${either(landings)} पर छलाँग लगाकर मारना ज़रूरी है`,
};

export const spoken: typeof en.spoken = {
  step: (piece, from, to) => `${piece} ${from} से ${to} पर गया।`,
  capture: (piece, [from, ...landings], taken) =>
    `${piece} ने ${from} से ${landings.join(", फिर ")} पर छलाँग लगाकर ${taken.join(", ")} को मारा।`,
  side: (side, points) =>
    `${side}, ${plural(points.length, { one: "# गोटी", other: "# गोटियाँ" })}: ${points.join(", ") || "कोई नहीं"}।`,
  yourSide: { soldiers: "आप सैनिकों की ओर से खेल रहे हैं।", t3rminators: "आप टर्मिनेटरों की ओर से खेल रहे हैं।" },
  start: "शुरुआती स्थिति।",
  toMove: (side, toDraw) => `${side}, ड्रॉ में ${turns(toDraw)} बाकी।`,
  way: (from, landings) => `${from} से ${either(landings)}`,
  steps: (ways) => `आप चल सकते हैं: ${ways.join("; ")}।`,
  captures: (ways) => `छलाँग ज़रूरी है: ${ways.join("; ")}।`,
  picked: (point, landings) => `${point} उठाई। इसे ${either(landings)} पर रख सकते हैं।`,
  minutes: (count) => `${number(count)} मिनट`,
  seconds: (count) => `${number(count)} सेकंड`,
  clock: (side, time) => `${side}: ${time} बाकी।`,
  moveClock: (time) => `इस चाल के लिए ${time}।`,
  noClocks: "इस बाज़ी में घड़ी नहीं है।",
  hurry: (time) => `सिर्फ़ ${time} बाकी।`,
  result: (verdict, reason) => `बाज़ी खत्म। ${reason} ${verdict}`,
};

export const keys: typeof en.keys = {
  title: "लिखकर खेलें",
  label: "चाल लिखें, जैसे c4-c5",
  unreadable: "चाल के घर क्रम से लिखें, जैसे c4-c5 या c4xc6xe6।",
  illegal: "यह चाल नहीं चल सकते।",
  questions: { position: "स्थिति", ways: "मेरी चालें", last: "पिछली चाल", clocks: "घड़ियाँ" },
};

export const game: typeof en.game = {
  title: "बाज़ी",
  over: "बाज़ी खत्म",
  yourTurn: "आपकी बारी",
  theirTurn: "प्रतिद्वंद्वी की बारी",
  toMove: { soldiers: "सैनिकों की बारी", t3rminators: "टर्मिनेटरों की बारी" },
  resigning: "हार मानने की सूचना भेजी जा रही है…",
  unconfirmed: { text: "चाल भेजी जा रही है…", detail: "आपकी घड़ी चल रही है।" },
  mustCapture: "मारना ज़रूरी है।",
  jumpAgain: "फिर छलाँग लगाएँ",
  backOut: "रद्द करें",
  inPast: "यह पहले की स्थिति है।",
  backToGame: "बाज़ी पर लौटें",
  hints: {
    "must-capture": "मारना ज़रूरी है। चमकती गोटी चलें।",
    "must-continue": "उसी गोटी से छलाँग जारी रखनी होगी।",
    "no-way": "यह गोटी कहीं नहीं जा सकती।",
    "not-yours": "यह प्रतिद्वंद्वी की गोटी है।",
  },
  gameClock: "बाज़ी का बचा समय",
  moveClock: "इस चाल का बचा समय",
  taken: (count) => plural(count, { one: "# गोटी मारी", other: "# गोटियाँ मारीं" }),
  times: (count) => `×${number(count)}`,
  turnsToDraw: (count) => `ड्रॉ में ${turns(count)} बाकी`,
  leave: "लॉबी",
  options: "विकल्प",
  flip: "बोर्ड घुमाएँ",
  mute: "आवाज़ बंद करें",
  unmute: "आवाज़ चालू करें",
  moves: {
    title: "चालें",
    none: "अभी कोई चाल नहीं",
    first: "पहली स्थिति",
    previous: "एक चाल पीछे",
    next: "एक चाल आगे",
    last: "आखिरी स्थिति",
  },
  repetition: {
    title: "इस चाल से हार होगी",
    text: "इससे वही स्थिति तीसरी बार आएगी, और ऐसा करने वाला बाज़ी हार जाता है।",
    yes: "फिर भी चलें और हारें",
    no: "दूसरी चाल चुनें",
  },
  resign: {
    title: "हार मानेंगे?",
    text: "आपके प्रतिद्वंद्वी जीत जाएँगे।",
    yes: "हार मानें",
    no: "खेलते रहें",
  },
  resignSide: {
    soldiers: { title: "सैनिक हार मानेंगे?", text: "टर्मिनेटर जीत जाएँगे।" },
    t3rminators: { title: "टर्मिनेटर हार मानेंगे?", text: "सैनिक जीत जाएँगे।" },
  },
  abandon: {
    title: "बाज़ी रद्द करें?",
    text: "आपने अभी चाल नहीं चली, इसलिए न कोई जीतेगा, न रेटिंग बदलेगी।",
    yes: "रद्द करें",
    no: "खेलते रहें",
  },
};

export const result: typeof en.result = {
  verdicts: { won: "आप जीत गए!", lost: "आप हार गए", drawn: "ड्रॉ", abandoned: "बाज़ी रद्द" },
  wins: { soldiers: "सैनिक जीते", t3rminators: "टर्मिनेटर जीते" },
  reasons: {
    "captured-all": {
      soldiers: "आखिरी सैनिक भी मारा गया।",
      t3rminators: "आखिरी टर्मिनेटर भी मारा गया।",
    },
    blocked: {
      soldiers: "सैनिकों के पास कोई चाल नहीं बची।",
      t3rminators: "टर्मिनेटरों के पास कोई चाल नहीं बची।",
    },
    repetition: {
      soldiers: "सैनिक वही स्थिति तीसरी बार लाए।",
      t3rminators: "टर्मिनेटर वही स्थिति तीसरी बार लाए।",
    },
    time: {
      soldiers: "सैनिकों का समय खत्म हो गया।",
      t3rminators: "टर्मिनेटरों का समय खत्म हो गया।",
    },
    "move-time": {
      soldiers: "सैनिकों ने एक चाल में 2 मिनट से ज़्यादा लिए।",
      t3rminators: "टर्मिनेटरों ने एक चाल में 2 मिनट से ज़्यादा लिए।",
    },
    resigned: { soldiers: "सैनिकों ने हार मान ली।", t3rminators: "टर्मिनेटरों ने हार मान ली।" },
    "forty-turns": "चालीस चालों तक कोई गोटी नहीं मरी।",
    abandoned: "एक खिलाड़ी ने पहली चाल ही नहीं चली।",
    unfinished: "बाज़ी बिना नतीजे के खत्म हुई।",
  },
  causes: {
    "called-off": "एक खिलाड़ी ने किसी व्यक्ति से खेलने के लिए इसे छोड़ दिया।",
    damaged: "बाज़ी का रिकॉर्ड खराब हो गया था, इसलिए साइट के संचालक ने इसे बंद कर दिया।",
  },
  newRating: (rating) => `आपकी रेटिंग: ${number(rating)}`,
  unchanged: "आपकी रेटिंग नहीं बदली।",
  toTournament: "टूर्नामेंट पर लौटें",
  voided: "रद्द",
  newGame: "नई बाज़ी",
  lookBack: "बोर्ड देखें",
  show: "नतीजा देखें",
  review: "समीक्षा",
  download: "रिकॉर्ड डाउनलोड करें",
  share: "शेयर",
  keepGames: "बाज़ियाँ सहेजने के लिए खाता बनाएँ",
};

export const rematch: typeof en.rematch = {
  offer: "फिर से खेलें",
  sent: "प्रस्ताव भेज दिया",
  opponentLeft: "प्रतिद्वंद्वी यह पेज छोड़ चुके हैं।",
  from: (name: string): string => `${name} फिर से खेलना चाहते हैं`,
  answer: "जवाब दें",
  withdraw: "वापस लें",
  accept: "मंज़ूर",
  decline: "अभी नहीं",
  follow: "अगली बाज़ी पर जाएँ",
  unwanted: "इस बार नहीं। नई बाज़ी खेलें!",
  rated: {
    none: "अगली बाज़ी भी रेटिंग वाली होगी।",
    received: "प्रतिद्वंद्वी फिर रेटिंग वाली बाज़ी चाहते हैं।",
  },
  states: {
    none: "अगली बाज़ी बिना रेटिंग होगी।",
    offered: "प्रतिद्वंद्वी के जवाब का इंतज़ार…",
    received: "प्रतिद्वंद्वी फिर से खेलना चाहते हैं।",
    declined: "प्रतिद्वंद्वी ने मना कर दिया।",
    withdrawn: "प्रस्ताव वापस ले लिया गया।",
    expired: "प्रस्ताव का समय निकल गया।",
    agreed: "अगली बाज़ी शुरू हो गई है।",
  },
};

export const opponent: typeof en.opponent = {
  profile: "प्रतिद्वंद्वी की प्रोफ़ाइल",
  follow: "फ़ॉलो करें",
  following: "फ़ॉलो किया",
  followed: "अब आप प्रतिद्वंद्वी को फ़ॉलो करते हैं।",
  unfollowed: "अब आप प्रतिद्वंद्वी को फ़ॉलो नहीं करते।",
  unwanted: "इस खिलाड़ी को अभी फ़ॉलो नहीं किया जा सकता।",
};

export const presence: typeof en.presence = {
  connected: "ऑनलाइन",
  away: "ऑफ़लाइन",
  left: (name) => `${name} ऑनलाइन नहीं हैं।`,
  returned: (name) => `${name} फिर से ऑनलाइन हैं।`,
};

export const greetings: typeof en.greetings = {
  greet: "संदेश भेजें",
  says: (name, phrase) => `${name} ने कहा: ${phrase}`,
  reacts: (name, emoji) => `${name} ने भेजा: ${emoji}`,
  unwanted: "इस बाज़ी में संदेश बंद हैं।",
  sayGoodGame: "कहें “अच्छी बाज़ी रही”",
  mute: "संदेश बंद करें",
  unmute: "संदेश चालू करें",
  emoji: {
    "thumbs-up": "शाबाश",
    clap: "तालियाँ",
    smile: "मुस्कान",
    wow: "हैरानी",
    sad: "उदासी",
    thanks: "धन्यवाद",
  },
  phrases: {
    hello: "नमस्ते!",
    "good-luck": "शुभकामनाएँ!",
    "nice-move": "बढ़िया चाल!",
    oops: "अरे!",
    thanks: "धन्यवाद!",
    "good-game": "अच्छी बाज़ी रही!",
  },
};

export const personWaiting: typeof en.personWaiting = {
  title: "कोई इंतज़ार में है",
  ask: "किसी व्यक्ति से खेलेंगे?",
  game: (minutes) => `कोई ${number(minutes)} मिनट की रेटिंग वाली बाज़ी खेलना चाहता है।`,
  noLoss: "यह बाज़ी रद्द हो जाएगी, आपकी हार नहीं गिनी जाएगी।",
  kept: "यह बाज़ी बाद के लिए सहेजी रहेगी।",
  needsAccount: "लॉबी के लोगों से खेलने के लिए मुफ़्त खाता चाहिए। Zen के साथ आपकी बाज़ी चलती रहेगी।",
  signUp: "खाता बनाएँ",
  gone: "अब कोई इंतज़ार में नहीं है।",
  yes: "हाँ, खेलें",
  no: "Zen से ही खेलें",
};

export const local: typeof en.local = {
  title: "इस डिवाइस पर खेलें",
  text: "बिना रेटिंग। न इंटरनेट चाहिए, न खाता।",
  twoPlayers: "दो खिलाड़ी",
  noClock: "बिना घड़ी",
  start: "बाज़ी शुरू करें",
  you: "आप",
  last: "आपकी पिछली बाज़ी",
  open: "देखें",
  replaceText: "इस डिवाइस पर एक बार में एक ही बाज़ी रहती है। नई शुरू करने पर यह मिट जाएगी।",
  replace: "मिटाकर नई बाज़ी शुरू करें",
  unreadable: "इस डिवाइस पर सहेजी बाज़ी खराब हो गई है, या साइट के किसी नए संस्करण की है।",
  faceToFace: "आमने-सामने बैठें",
  sideBySide: "साथ-साथ बैठें",
  stalled: "Zen लोड नहीं हुआ। फिर कोशिश जारी है…",
  faults: {
    opponent: "इस लिंक का प्रतिद्वंद्वी पहचाना नहीं गया।",
    side: "इस लिंक का पक्ष पहचाना नहीं गया।",
    minutes: "इस लिंक की घड़ी 10, 15, 30 या 60 मिनट की नहीं है।",
    position: "इस लिंक की स्थिति पढ़ी नहीं जा सकी।",
    move: (turn, move) => `इस लिंक की चाल नंबर ${number(turn)}, ${move}, नहीं चली जा सकती।`,
    over: "इस लिंक की बाज़ी पहले ही खत्म हो चुकी है।",
  },
};
