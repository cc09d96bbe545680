// Listing a folder.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file under `folder`, by its path from there, in a fixed order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
}
