// The fonts' licences ask to travel with them, and Vite gathers only those of scripts.

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export function fontLicence(): Plugin {
  return {
    name: "font-licence",
    generateBundle(): void {
      const source = ["baloo-2", "baloo-da-2"]
        .map((font) => readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`, "utf8"))
        .join("\n");
      this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
    },
  };
}
