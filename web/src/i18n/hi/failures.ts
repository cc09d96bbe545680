// The failures that a player can meet. The others would be this client's own mistakes.

import type * as en from "../en/failures";
import { number } from "./formats";

export const failures: typeof en.failures = {
  unreachable: "सर्वर से संपर्क नहीं हो रहा। अपना इंटरनेट जाँचें।",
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
  "name-taken": "यह नाम कोई ले चुका है। दूसरा नाम चुनें।",
  "name-length": "नाम में 2 से 20 अक्षर होने चाहिए।",
  "name-characters": "नाम में अक्षर और अंक होते हैं, बीच में _, - या खाली जगह चल सकती है।",
  "name-reserved": "यह नाम कंप्यूटर खिलाड़ी के नाम से बहुत मिलता है।",
  "password-length": "पासवर्ड में 8 से 128 अक्षर होने चाहिए।",
  "game-not-found": "ऐसी कोई बाज़ी नहीं है।",
  "player-not-found": "ऐसा कोई खिलाड़ी नहीं है।",
  "invitation-not-found": "इस न्योते का समय निकल गया है, या यह वापस ले लिया गया है।",
  "invitation-taken": "यह न्योता कोई और स्वीकार कर चुका है।",
  "not-the-host": "न्योता वही वापस ले सकता है जिसने भेजा है।",
  "already-playing": "पहले चल रही बाज़ी पूरी करें।",
  "not-a-player": "आप इस बाज़ी के खिलाड़ी नहीं हैं।",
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

export const retryIn: typeof en.retryIn = {
  seconds: (count: number): string => `${number(count)} सेकंड बाद फिर कोशिश करें।`,
  minutes: (count: number): string => `${number(count)} मिनट बाद फिर कोशिश करें।`,
};
