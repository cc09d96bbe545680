// MDN's tables of which browsers have which features.

import { createRequire } from "node:module";
import { OLDEST } from "../../build/browsers";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that lack a feature, or have it only with a prefix other than `prefixes`. */
export function lacking(feature, prefixes = []) {
  const has = (browser, version) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || prefixes.includes(prefix))
      .some(({ version_added, version_removed }) => {
        const number = (text) => Number.parseFloat(String(text).replace("≤", ""));
        // "≤79" means that nobody has looked further back.
        const added = String(version_added).startsWith("≤") || number(version_added) <= version;
        return added && !(number(version_removed) <= version);
      });
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !has(browser, version))
    .map(([browser]) => browser);
}

/** Whether the tables know a feature, and say that one of the oldest browsers lacks it. */
export function isTooNew(feature, prefixes) {
  return Boolean(feature?.__compat) && lacking(feature, prefixes).length > 0;
}
