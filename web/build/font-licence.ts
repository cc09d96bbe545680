// The font's licence asks to travel with it, and Vite gathers only those of scripts.

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export function fontLicence(): Plugin {
  return {
    name: "font-licence",
    generateBundle(): void {
      const source = readFileSync("node_modules/@fontsource-variable/baloo-2/LICENSE");
      this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
    },
  };
}
