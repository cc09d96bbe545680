// Players' names, and the ways to them that any page may show.

import type * as en from "../en/players";

export const names: typeof en.names = {
  guest: (digits: string): string => `অতিথি ${digits}`,
  deleted: "নামহীন",
};

export const people: typeof en.people = {
  title: "খেলোয়াড়",
  challenge: "চ্যালেঞ্জ",
  challengeName: (name) => `${name}-কে চ্যালেঞ্জ`,
};

export const leaderboard: typeof en.leaderboard = { title: "সেরা তালিকা" };

export const faces: typeof en.faces = { choose: "আপনার ছবি বেছে নিন" };
