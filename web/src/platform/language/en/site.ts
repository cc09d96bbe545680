// The frame around every page, and the words that many pages share.

export const computer: string = "computer";

export const sides = { soldiers: "Soldiers", t3rminators: "T3rminators" };

export const otherFailure: string = "Something went wrong. Please try again.";

export const site = {
  name: "T-3 Sholo Guti",
  title: (page: string): string => `${page} · T-3 Sholo Guti`,
  description:
    "Play Sholo Guti, Bengal’s game of sixteen pieces, free in your browser: against a friend or the computer, with lessons and puzzles.",
  skip: "Skip to the content",
  navigation: "Site",
  menu: "Menu",
  close: "Close",
  play: "Play",
  learn: "Learn",
  puzzles: "Puzzles",
  watch: "Watch",
  tournaments: "Tournaments",
  analysis: "Analysis board",
  records: "Review a record",
  profile: "Profile",
  about: "About",
  privacy: "Privacy",
  operator: "Operator’s page",
  report: "Report",
  signIn: "Sign in",
  signUp: "Sign up",
  settings: "Settings",
  language: "Language",
  languageFailed: "That language could not be loaded.",
  install: "Install the app",
  installByHand:
    "Open your browser’s menu, or Share on an iPhone, and choose “Add to Home screen”.",
  worksOffline: "Zen, lessons and puzzles now work offline.",
  loading: "Loading",
  tooOld:
    "This browser cannot run the game. Please update it, or open this link in a newer one, such as Chrome or Firefox.",
  needsScript: "Playing needs JavaScript.",
  loadFailed: "The game could not be loaded.",
  broken: "Something went wrong on this page.",
  offline: "You are offline. Reconnecting…",
  unreachable: "The server can’t be reached. Reconnecting…",
  missing: "There is no such page.",
  toFront: "Go to the front page",
  retry: "Try again",
  more: "Show more",
};
