// The frame around every page.

export const site = {
  name: "T-3 Sholo Guti",
  title: (page: string): string => `${page} · T-3 Sholo Guti`,
  menu: "Site",
  play: "Play",
  profile: "Profile",
  loading: "Loading",
  loadFailed: "The game could not be loaded.",
  offline: "You are offline. Reconnecting…",
  missing: "There is no such page.",
  toFront: "Go to the front page",
  retry: "Try again",
  more: "Show more",
};
