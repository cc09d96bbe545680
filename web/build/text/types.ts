// The types of the `virtual:text` modules, made from the English.

import { parseMessage, placeholdersOf } from "./message.ts";
import { isLazy, objectOf, PREVIEW, partsOf } from "./parts.ts";
import type { Entries, Entry } from "./po.ts";

export const TYPES_FILE = "src/platform/language/text.d.ts";

export function typesOf(english: Entries): string {
  const modules = [...partsOf(english)]
    .filter(([part]) => part !== PREVIEW)
    .map(([part, group]) => {
      const type = `${part.charAt(0).toUpperCase()}${part.slice(1)}Text`;
      const value = isLazy(part)
        ? `${part}Text: import("./sources").LazyText`
        : 'sources: import("./sources").Sources';
      return [
        `declare module "virtual:text/${part}" {`,
        `  export type ${type} = ${objectOf(group, typeOf, "  ")};`,
        `  export const ${value}<${type}>;`,
        "}\n",
      ].join("\n");
    });
  return ["// Made from text/en.po by scripts/update-text.\n", ...modules].join("\n");
}

function typeOf({ english }: Entry): string {
  const placeholders = placeholdersOf(parseMessage(english, "en"));
  const fields = new Set(placeholders.map(({ name, type }) => `${name}: ${type}`));
  return fields.size > 0 ? `(values: { ${[...fields].join("; ")} }) => string` : "string";
}
