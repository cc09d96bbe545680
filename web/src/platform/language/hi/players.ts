// Players' names, and the ways to them that any page may show.

import type * as en from "../en/players";

export const names: typeof en.names = {
  guest: (digits: string): string => `मेहमान ${digits}`,
  deleted: "अनाम",
};

export const people: typeof en.people = {
  title: "खिलाड़ी",
  challenge: "चुनौती दें",
  challengeName: (name) => `${name} को चुनौती दें`,
};

export const leaderboard: typeof en.leaderboard = { title: "लीडरबोर्ड" };

export const faces: typeof en.faces = { choose: "अपना चेहरा चुनें" };
