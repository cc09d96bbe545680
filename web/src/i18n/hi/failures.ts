// The failures that a player can meet. The others would be this client's own mistakes.

import type * as en from "../en/failures";
import { number } from "./formats";

export const failures: typeof en.failures = {
  busy: "सर्वर व्यस्त है। थोड़ी देर में फिर कोशिश करें।",
  unavailable: "सर्वर में दिक्कत है। थोड़ी देर में फिर कोशिश करें।",
  "rate-limited": "एक साथ बहुत बार कोशिश हो गई।",
  "seek-delayed": "आपने कई बाज़ियाँ बिना खेले छोड़ दीं, इसलिए थोड़ा रुकना होगा।",
  "not-signed-in": "आप साइन आउट हो गए हैं। फिर से साइन इन करें।",
  "account-needed": "इसके लिए खाता चाहिए। खाता बनाना मुफ़्त है।",
  banned: "साइट के संचालक ने यह खाता बंद कर दिया है।",
  "wrong-credentials": "नाम और पासवर्ड मेल नहीं खाते।",
  "wrong-password": "पासवर्ड सही नहीं है।",
  "wrong-recovery-code": "नाम और रिकवरी कोड मेल नहीं खाते।",
  "name-taken": "यह नाम, या इसके जैसा दिखने वाला नाम, कोई ले चुका है। दूसरा नाम चुनें।",
  "name-length": "नाम में 2 से 20 अक्षर होने चाहिए।",
  "name-characters": "नाम में अक्षर और अंक होते हैं, बीच में खाली जगह या . ' _ - चल सकते हैं।",
  "name-reserved": "यह नाम कंप्यूटर खिलाड़ी के नाम से बहुत मिलता है।",
  "password-length": "पासवर्ड में 8 से 128 अक्षर होने चाहिए।",
  "game-not-found": "ऐसी कोई बाज़ी नहीं है।",
  "player-not-found": "ऐसा कोई खिलाड़ी नहीं है।",
  "invitation-not-found": "इस लिंक पर कोई न्योता खुला नहीं है। देख लें कि लिंक पूरा है, या नया लिंक माँग लें।",
  "invitation-taken": "यह न्योता कोई और स्वीकार कर चुका है।",
  "not-the-host": "न्योता वही वापस ले सकता है जिसने भेजा है।",
  "not-challenged": "यह चुनौती किसी और खिलाड़ी के लिए है।",
  "challenge-declined": "चुनौती स्वीकार नहीं की गई।",
  "not-accepted": "ये खिलाड़ी आपसे यह स्वीकार नहीं कर रहे।",
  yourself: "यह तो आप ही हैं। कोई और खिलाड़ी चुनें।",
  "list-full": "सूची भर गई है। पहले एक हटाएँ।",
  "bot-account": "बॉट सिर्फ़ चुनौती से खेलता है।",
  "has-rated-games": "यह खाता रेटिंग वाली बाज़ी खेल चुका है। बॉट के लिए नया खाता बनाएँ।",
  "token-name": "टोकन के नाम में 1 से 40 अक्षर होने चाहिए।",
  "already-playing": "पहले चल रही बाज़ी पूरी करें।",
  "not-a-player": "आप इस बाज़ी के खिलाड़ी नहीं हैं।",
  "move-lost": "आपकी पिछली चाल सर्वर तक नहीं पहुँची, इसलिए वह गिनी नहीं गई।",
  "game-over": "बाज़ी खत्म हो चुकी है।",
  "game-not-over": "बाज़ी अभी खत्म नहीं हुई।",
  "rematch-declined": "प्रतिद्वंद्वी फिर से खेलने से मना कर चुके हैं।",
  "game-damaged": "इस बाज़ी का रिकॉर्ड खराब हो गया है। साइट के संचालक इसे बंद कर सकते हैं।",
  "against-zen": "Zen से पूछना नहीं पड़ता, बस नई बाज़ी शुरू करें।",
  overdue: "समय खत्म हो गया।",
  "not-your-turn": "अभी आपकी बारी नहीं है।",
  "wrong-turn": "बाज़ी आगे बढ़ चुकी है।",
  "foreign-origin": "सर्वर इस पेज का पता स्वीकार नहीं करता।",
};

export const unanswered: typeof en.unanswered = {
  offline: "कनेक्शन नहीं है। अपना इंटरनेट जाँचें।",
  unreachable: "सर्वर से संपर्क नहीं हो रहा।",
  online: "अनुरोध पहुँच नहीं पाया। फिर से कोशिश करें।",
};

export const retryIn: typeof en.retryIn = {
  seconds: (count: number): string => `${number(count)} सेकंड बाद फिर कोशिश करें।`,
  minutes: (count: number): string => `${number(count)} मिनट बाद फिर कोशिश करें।`,
};
