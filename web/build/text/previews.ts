// Writes the words of link previews for the server. They lie outside `assets`, so no page fetches them.

import type { Plugin } from "vite";
import { CODES } from "../../src/platform/language/languages.ts";
import type { Message } from "./message.ts";
import { PREVIEW } from "./parts.ts";
import { readEntries } from "./po.ts";
import { shownIn } from "./shown.ts";

export function previews(): Plugin {
  return {
    name: "previews",
    generateBundle(): void {
      const prefix = `${PREVIEW}:`;
      const entries = [...readEntries("en").values()].filter(({ key }) => key.startsWith(prefix));
      const languages = CODES.map((code) => {
        const shown = shownIn(code, (warning) => this.warn(warning));
        const words = entries.map((entry) => [
          entry.key.slice(prefix.length),
          templateOf(shown(entry), entry.key),
        ]);
        return [code, Object.fromEntries(words)];
      });
      const source = `${JSON.stringify(Object.fromEntries(languages), null, 2)}\n`;
      this.emitFile({ type: "asset", fileName: "previews.json", source });
    },
  };
}

/** The text with ICU's quoting undone, so that the server need only fill in each `{name}`. */
function templateOf(message: Message, key: string): string {
  const pieces = message.map((token) => {
    if (token.type === "content") return token.value;
    if (token.type === "argument") return `{${token.arg}}`;
    throw new Error(`${key} has a number, date or plural, which the server cannot write`);
  });
  return pieces.join("");
}
