// Players' names, profiles and the leaderboard.

import type * as en from "../en/players";
import { date, number, plural, turns } from "./formats";

export const names: typeof en.names = {
  guest: (digits: string): string => `मेहमान ${digits}`,
  deleted: "अनाम",
};

export const profile: typeof en.profile = {
  rating: "रेटिंग",
  wins: "जीत",
  draws: "ड्रॉ",
  losses: "हार",
  games: "बाज़ियाँ",
  empty: "अभी कोई बाज़ी नहीं।",
  details: (started: Date, minutes: number, count: number): string =>
    `${date(started)} · ${number(minutes)} मिनट · ${turns(count)}`,
  verdicts: { won: "जीत", lost: "हार", drawn: "ड्रॉ", abandoned: "रद्द", live: "जारी" },
  download: "सभी डाउनलोड करें",
  review: (opponent: string): string => `${opponent} से हुई बाज़ी की समीक्षा`,
  graph: {
    title: "बाज़ी-दर-बाज़ी रेटिंग",
    empty: "ग्राफ़ पहली रेटिंग वाली बाज़ी से शुरू होगा।",
    summary: (count: number, lowest: number, highest: number): string =>
      `${plural(count, { one: "रेटिंग वाली # बाज़ी", other: "रेटिंग वाली # बाज़ियाँ" })}। सबसे कम ${number(lowest)}, सबसे ज़्यादा ${number(highest)}।`,
    start: (rating: number): string => `शुरुआत में ${number(rating)}`,
    point: (rating: number, at: Date): string => `${date(at)} को ${number(rating)}`,
  },
};

export const leaderboard: typeof en.leaderboard = {
  title: "लीडरबोर्ड",
  text: "सब 1000 से शुरू करते हैं। किसी को हराकर ऊपर चढ़ें।",
  empty: "अभी यहाँ कोई नहीं है। शुरुआत आप करें।",
  rank: "स्थान",
  player: "खिलाड़ी",
  wins: "जीत",
  draws: "ड्रॉ",
  losses: "हार",
};

export const faces: typeof en.faces = { choose: "अपना चेहरा चुनें" };
