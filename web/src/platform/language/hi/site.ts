// The frame around every page, and the words that many pages share.

import type * as en from "../en/site";

export const computer = "कंप्यूटर";

export const sides: typeof en.sides = { soldiers: "सैनिक", t3rminators: "टर्मिनेटर" };

export const otherFailure = "कुछ गड़बड़ हो गई। फिर से कोशिश करें।";

export const site: typeof en.site = {
  name: "T-3 सोलह गोटी",
  title: (page) => `${page} · T-3 सोलह गोटी`,
  description:
    "बंगाल का खेल सोलह गोटी अपने ब्राउज़र में मुफ़्त खेलें: दोस्त या कंप्यूटर के साथ। साथ में पाठ और पहेलियाँ भी।",
  skip: "मुख्य हिस्से पर जाएँ",
  navigation: "साइट",
  menu: "मेन्यू",
  close: "बंद करें",
  play: "खेलें",
  learn: "सीखें",
  puzzles: "पहेलियाँ",
  watch: "बाज़ी देखें",
  tournaments: "टूर्नामेंट",
  analysis: "विश्लेषण बोर्ड",
  records: "रिकॉर्ड की समीक्षा",
  profile: "प्रोफ़ाइल",
  about: "परिचय",
  privacy: "निजता",
  operator: "संचालक का पेज",
  report: "शिकायत करें",
  signIn: "साइन इन",
  signUp: "खाता बनाएँ",
  settings: "सेटिंग",
  language: "भाषा",
  languageFailed: "यह भाषा लोड नहीं हो सकी।",
  install: "ऐप इंस्टॉल करें",
  installByHand: "ब्राउज़र का मेन्यू (आईफ़ोन पर शेयर) खोलें और “होम स्क्रीन पर जोड़ें” चुनें।",
  worksOffline: "Zen, पाठ और पहेलियाँ अब इंटरनेट के बिना भी चलेंगे।",
  loading: "लोड हो रहा है",
  tooOld:
    "इस ब्राउज़र में खेल नहीं चल सकता। इसे अपडेट करें, या यह लिंक क्रोम या फ़ायरफ़ॉक्स जैसे किसी नए ब्राउज़र में खोलें।",
  needsScript: "खेलने के लिए जावास्क्रिप्ट चालू होना ज़रूरी है।",
  loadFailed: "खेल लोड नहीं हो सका।",
  broken: "इस पेज पर कुछ गड़बड़ हो गई।",
  offline: "कनेक्शन नहीं है। फिर से जुड़ रहे हैं…",
  unreachable: "सर्वर से संपर्क नहीं हो रहा। फिर से जुड़ रहे हैं…",
  missing: "ऐसा कोई पेज नहीं है।",
  toFront: "पहले पेज पर जाएँ",
  retry: "फिर से कोशिश करें",
  more: "और दिखाएँ",
};
