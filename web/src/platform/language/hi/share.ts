// The picture of a win, and the ways to pass it on.

import type { ShareText } from "../share-text";

export const shareText: ShareText = {
  headline: "मेरी जीत!",
  versus: "बनाम",
  me: "मैं",
  message: "सोलह गोटी की बाज़ी मैंने जीती!",
  picture: "आख़िरी स्थिति, दोनों खिलाड़ियों और नतीजे की तस्वीर",
  send: "तस्वीर भेजें",
  save: "सहेजें",
  link: "भेजने का लिंक",
  screenshot: "तस्वीर रखने के लिए स्क्रीनशॉट लें, और इस लिंक के साथ भेजें।",
};
