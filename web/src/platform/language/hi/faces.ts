// The faces that a player can choose, in the order in which they are offered.

import type { FaceText } from "../face-text";

export const faceText: FaceText = {
  names: {
    "face-1": "दो चोटियों वाली लड़की",
    "face-2": "माँग निकाले लड़का",
    "face-3": "हिजाब पहने लड़की",
    "face-4": "क्रिकेट की टोपी पहने लड़का",
    "face-5": "जूड़े में फूल लगाए लड़की",
    "face-6": "पटका बाँधे लड़का",
    "face-7": "चश्मा पहने लड़की",
    "face-8": "घुँघराले बालों वाला लड़का",
    "face-9": "दो पोनीटेल वाली लड़की",
    "face-10": "नमाज़ की टोपी पहने लड़का",
    "face-11": "बालों में गुड़हल लगाए लड़की",
    "face-12": "चश्मा पहने लड़का",
  },
  none: "कोई चेहरा नहीं",
  done: "हो गया",
};
