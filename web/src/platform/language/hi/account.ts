// Signing up and in, recovery, and what other pages say of the settings.

import type * as en from "../en/account";

export const account: typeof en.account = {
  name: "नाम",
  nameRule: "आपका नाम या पुकारने का नाम, किसी भी भाषा में। 40 तक अक्षर या अंक, बिना इमोजी के।",
  password: "पासवर्ड",
  newPassword: "नया पासवर्ड",
  passwordRule: "कम से कम 8 अक्षर।",
  signOut: "साइन आउट",
  forgot: "पासवर्ड याद नहीं है",
  signUp: {
    title: "खेल में शामिल हों",
    text: "बस एक नाम और पासवर्ड चाहिए।",
    guest: "मेहमान के तौर पर खेली बाज़ियाँ आपके साथ रहेंगी।",
    submit: "खाता बनाएँ",
    other: "मेरा खाता पहले से है",
  },
  signIn: {
    title: "साइन इन",
    text: "फिर से स्वागत है।",
    guest: "साइन इन करने पर मेहमान के तौर पर खेली बाज़ियाँ साथ नहीं जाएँगी। उन्हें रखना हो तो नया खाता बनाएँ।",
    submit: "साइन इन करें",
    other: "नया खाता बनाना है",
  },
  recover: {
    title: "खाता वापस पाएँ",
    text: "खाता बनाते समय जो कोड सँभाला था, वह डालें।",
    submit: "नया पासवर्ड रखें",
    other: "साइन इन पर लौटें",
  },
  code: {
    label: "रिकवरी कोड",
    title: "रिकवरी कोड सँभालकर रखें",
    text: "पासवर्ड भूलने पर इसी कोड से खाता वापस मिलेगा। यह सिर्फ़ एक बार दिखेगा।",
    owed: "शायद एक रिकवरी कोड बना, पर इस पेज तक नहीं पहुँचा। पक्का करने के लिए नया कोड बना लें।",
    renew: "नया कोड बनाएँ",
    save: "सेव करें",
    file: (name: string, code: string, address: string): string =>
      `T-3 सोलह गोटी\nनाम: ${name}\nरिकवरी कोड: ${code}\nयहाँ इस्तेमाल करें: ${address}\n`,
    done: "सँभाल लिया है",
  },
};

export const copying: typeof en.copying = {
  copy: "कॉपी करें",
  copied: "कॉपी हो गया",
  cannotSave: "यह ब्राउज़र फ़ाइल सेव नहीं कर सकता",
  copyInstead: "इसे कॉपी करके किसी सुरक्षित जगह रखें, या स्क्रीनशॉट ले लें।",
  byHand: "यह ब्राउज़र अपने आप कॉपी नहीं कर रहा। लिखा हुआ चुन लिया गया है, वहीं से कॉपी करें।",
};

export const settings: typeof en.settings = {
  title: "सेटिंग",
  guest: "आप मेहमान के तौर पर खेल रहे हैं। बाज़ियाँ सँभालने और रेटिंग पाने के लिए खाता बनाएँ।",
};
