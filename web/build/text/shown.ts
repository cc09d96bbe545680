// The messages that the build uses in a language.

import type { Language } from "../../src/platform/language/languages.ts";
import { faultOf } from "./faults.ts";
import { type Message, parseMessage } from "./message.ts";
import { type Entry, fileOf, readEntries } from "./po.ts";

/**
 * Gives the message for each entry of `en.po`. English stands in for a faulty translation, so that
 * work can go on. The tests refuse it.
 */
export function shownIn(
  language: Language,
  warn: (warning: string) => void,
): (original: Entry) => Message {
  const entries = readEntries(language);
  return (original) => {
    const entry = entries.get(original.key);
    const fault = faultOf(language, entry, original);
    if (fault) {
      const report = `${fileOf(language)}: ${original.key} ${fault}.`;
      if (language === "en") throw new Error(report);
      warn(report);
    }
    if (!entry || fault || language === "en") return parseMessage(original.english, "en");
    return parseMessage(entry.translation, language);
  };
}
