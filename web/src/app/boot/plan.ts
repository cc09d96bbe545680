// What the build tells the script that starts the client.

import type { Language } from "../../platform/language/languages.ts";

/** The event by which the client says that a file it needs did not come. */
export const LOAD_FAILED = "guti.load-failed";

export interface Words {
  tooOld: string;
  loadFailed: string;
  retry: string;
}

/** Every file is given by its address. */
export interface Plan {
  client: string;
  languages: Record<Language, { front: string; fonts: string[]; files: string[]; words: Words }>;
  /** What a page will need, by the first part of its address, or as `home`. */
  pages: Record<string, string[] | undefined>;
}
