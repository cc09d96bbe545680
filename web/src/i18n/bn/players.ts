// Players' names, profiles and the leaderboard.

import type * as en from "../en/players";
import { date, number, turns } from "./formats";

export const names: typeof en.names = {
  guest: (digits: string): string => `অতিথি ${digits}`,
  deleted: "নামহীন",
};

export const profile: typeof en.profile = {
  rating: "রেটিং",
  wins: "জয়",
  draws: "ড্র",
  losses: "হার",
  games: "খেলা",
  empty: "এখনো কোনো খেলা নেই।",
  details: (started: Date, minutes: number, count: number): string =>
    `${date(started)} · ${number(minutes)} মিনিট · ${turns(count)}`,
  verdicts: { won: "জয়", lost: "হার", drawn: "ড্র", abandoned: "বাতিল", live: "চলছে" },
  download: "সব ডাউনলোড",
  review: (opponent: string): string => `${opponent}-এর সঙ্গে খেলার পর্যালোচনা`,
  graph: {
    title: "খেলায় খেলায় রেটিং",
    empty: "প্রথম রেটিংয়ের খেলা থেকে গ্রাফ শুরু হবে।",
    summary: (count: number, lowest: number, highest: number): string =>
      `${number(count)}টি রেটিংয়ের খেলা। সর্বনিম্ন ${number(lowest)}, সর্বোচ্চ ${number(highest)}।`,
    start: (rating: number): string => `শুরুতে ${number(rating)}`,
    point: (rating: number, at: Date): string => `${date(at)} তারিখে ${number(rating)}`,
  },
};

export const leaderboard: typeof en.leaderboard = {
  title: "সেরা তালিকা",
  text: "সবার শুরু ১০০০ থেকে। কাউকে হারিয়ে ওপরে উঠুন।",
  empty: "এখনো কেউ নেই। আপনিই প্রথম হোন।",
  rank: "স্থান",
  player: "খেলোয়াড়",
  wins: "জয়",
  draws: "ড্র",
  losses: "হার",
};

export const faces: typeof en.faces = { choose: "আপনার ছবি বেছে নিন" };
