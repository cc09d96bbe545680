// Puts a Brotli and a gzip copy beside each built file, so that the server compresses nothing.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { filesIn } from "./files.ts";

const COMPRESSED_ALREADY = /\.(br|gz|png|table|woff2)$/;

/** Brotli is slow at its best, and most files are the same from one build to the next. */
const CACHE = "node_modules/.cache/precompress";

const ENCODERS = {
  br: (bytes: Buffer): Buffer => brotliCompressSync(bytes),
  gz: (bytes: Buffer): Buffer => gzipSync(bytes, { level: 9 }),
};

export function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "dist" }): void {
      mkdirSync(CACHE, { recursive: true });
      for (const name of filesIn(dir).filter((name) => !COMPRESSED_ALREADY.test(name))) {
        const bytes = readFileSync(join(dir, name));
        const hash = createHash("sha256").update(bytes).digest("hex");
        for (const [ending, encode] of Object.entries(ENCODERS)) {
          const cached = join(CACHE, `${hash}.${ending}`);
          if (!existsSync(cached)) writeFileSync(cached, encode(bytes));
          copyFileSync(cached, join(dir, `${name}.${ending}`));
        }
      }
    },
  };
}
