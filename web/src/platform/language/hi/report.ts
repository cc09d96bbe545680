// The text of reporting a player or a tournament.

import type { ReportText } from "../report-text";

export const reportText: ReportText = {
  why: "क्या गड़बड़ है? एक मॉडरेटर देखेंगे। दूसरे पक्ष को पता नहीं चलेगा कि शिकायत किसने की।",
  withGame: "शिकायत के साथ यह बाज़ी भी जाएगी।",
  reasons: {
    name: "आपत्तिजनक या भ्रामक नाम",
    cheating: "कंप्यूटर की मदद से बेईमानी",
    "trading-wins": "जानबूझकर हारना, या जीत की अदला-बदली",
    stalling: "समय बर्बाद करना, या बाज़ी छोड़ जाना",
    pestering: "परेशान करना",
  },
  sent: "धन्यवाद। आपकी शिकायत मॉडरेटरों तक पहुँच गई है।",
  forGuests: "मेहमान अपनी बाज़ी के मेन्यू से प्रतिद्वंद्वी की, या जिस टूर्नामेंट से जुड़े हैं उसकी शिकायत कर सकते हैं।",
  failures: {
    "too-many-reports": "आपकी पाँच शिकायतें बाक़ी हैं। मॉडरेटर पहले उन्हें देखेंगे।",
  },
};
