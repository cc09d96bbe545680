// What `scripts/update-text` does: passes a change of `en.po` on, and lists what is left to do.

import { writeFileSync } from "node:fs";
import { CODES } from "../../src/platform/language/languages.ts";
import { faultsOf } from "./faults.ts";
import { merged } from "./merge.ts";
import { readEntries, writeEntries } from "./po.ts";
import { TYPES_FILE, typesOf } from "./types.ts";

/** Gives the faults that remain. Nothing is written while the English has one. */
function update(): string[] {
  const english = readEntries("en");
  const faults = faultsOf("en", english, english);
  if (faults.length > 0) return faults;
  writeFileSync(TYPES_FILE, typesOf(english));
  return CODES.filter((code) => code !== "en").flatMap((code) => {
    writeEntries(code, merged(readEntries(code), english));
    return faultsOf(code, readEntries(code), english);
  });
}

try {
  const faults = update();
  if (faults.length > 0) throw new Error(faults.join("\n"));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
