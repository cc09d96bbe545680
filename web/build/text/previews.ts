// Writes what the server needs for the previews of links: their words, and the daily puzzles.
// The files lie outside `assets`, so no page fetches them.

import { build, type Plugin, type Rolldown } from "vite";
import { CODES } from "../../src/platform/language/languages.ts";
import type { Message } from "./message.ts";
import { PREVIEW } from "./parts.ts";
import { readEntries } from "./po.ts";
import { shownIn } from "./shown.ts";

export function previews(): Plugin {
  return {
    name: "previews",
    async generateBundle(): Promise<void> {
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
      const schedule = `${(await dailyPuzzles()).join("\n")}\n`;
      this.emitFile({ type: "asset", fileName: "daily-puzzles.txt", source: schedule });
    },
  };
}

/** The ids that the client's own schedule gives from day 0, until it comes round. */
async function dailyPuzzles(): Promise<string[]> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      ssr: "src/features/puzzles/schedule.ts",
      // The player's progress is left out, since it needs a browser.
      rolldownOptions: {
        treeshake: { moduleSideEffects: false, manualPureFunctions: ["checklist"] },
      },
    },
  })) as Rolldown.RolldownOutput;
  const { puzzleOn } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  const ids = new Set<string>();
  while (!ids.has(puzzleOn(ids.size).id)) ids.add(puzzleOn(ids.size).id);
  return [...ids];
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
