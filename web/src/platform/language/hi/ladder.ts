// The ladder and the player's home. It is fetched with them, apart from the rest of the text.

import type { LadderText } from "../ladder-text";

export const ladderText: LadderText = {
  lines: {
    "zen-chick": "अक्सर नहीं देखता कि उसकी गोटी मर सकती है।",
    "zen-duck": "कभी-कभी खतरा देख नहीं पाती।",
    "zen-rabbit": "आगे फुदकता है, लगातार छलाँगें नहीं देख पाता।",
    "zen-calm": "एक छलाँग देख लेता है, एक के बदले दो नहीं।",
    "zen-deer": "चौकन्ना है। गोटी खुली कम ही छोड़ता है।",
    "zen-otter": "एक के बदले दो के आसान मौके पकड़ लेता है।",
    "zen-fox": "छोटे-छोटे जाल बिछाती है।",
    "zen-heron": "धीरज रखता है, चार चाल आगे देखता है।",
    "zen-elephant": "शायद ही कभी चूकता है।",
    "zen-tiger": "दूर तक सोचता है, हर चूक की सज़ा देता है।",
    "zen-master": "पूरी ताकत से खेलता है।",
  },
  all: "सभी प्रतिद्वंद्वी",
  intro: "आसान से कठिन। जिससे चाहें खेलें। बिना रेटिंग।",
  suggested: "आपके लिए",
  wins: "आपकी जीत",
  home: {
    welcome: "फिर से स्वागत है",
    changeFace: "अपना चेहरा बदलें",
    next: "आपका अगला प्रतिद्वंद्वी",
    finishFirst: "पहले अपनी बाज़ी पूरी करें",
    lobby: "खेलने के और तरीके",
    lobbyText: "दोस्त से, या एक डिवाइस पर दो।",
    lessonsText: "बोर्ड पर खेलकर सीखें।",
    rules: "एक पेज पर सारे नियम",
    rivals: "हाल के प्रतिद्वंद्वी",
  },
};
