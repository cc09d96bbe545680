// The oldest browsers that the site serves. The build aims at them, and `tests/built` checks it.

/** By their names in MDN's compatibility data. */
export const OLDEST = {
  chrome: 87,
  chrome_android: 87,
  webview_android: 87,
  samsunginternet_android: 14,
  safari: 15,
  safari_ios: 15,
  firefox: 91,
  firefox_android: 91,
};

/** The latest edition of JavaScript whose syntax they all have. */
export const EDITION = 2021;

/** As Vite takes them. Samsung Internet 14 is Chrome 87. */
export const TARGET = [
  `es${EDITION}`,
  `chrome${OLDEST.chrome}`,
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
  `firefox${OLDEST.firefox}`,
];
