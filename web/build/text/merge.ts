// Brings a translation's entries in line with the English, as gettext's `msgmerge` does.

import { type Entries, type Entry, isFuzzy } from "./po.ts";

export function merged(entries: Entries, originals: Entries): Entry[] {
  const removed = [...entries.values()].filter(({ key }) => !originals.has(key));
  return [...originals.values()].map(({ key, english, comments: { extracted } }) => {
    // A key that was renamed keeps its translation.
    const old = entries.get(key) ?? removed.find((entry) => entry.english === english);
    if (!old) return { key, english, translation: "", comments: { extracted } };
    const comments = { ...old.comments, extracted };
    if (!isFuzzy(old)) {
      const isStale = old.translation !== "" && old.english !== english;
      comments.previous = isStale ? `msgid ${JSON.stringify(old.english)}` : undefined;
      if (isStale) comments.flag = ["fuzzy", comments.flag].filter(Boolean).join(", ");
    }
    return { key, english, translation: old.translation, comments };
  });
}
