// Which language a visitor gets. `boot` asks too, so this must run in any browser at all.

import { recall } from "../storage/storage";
import { type Language, pickLanguage } from "./languages";

/** The one chosen on this device, or else the address's, or else the browser's. */
export function wantedLanguage(): Language {
  return pickLanguage(
    [recall("language"), linkedLanguage()].concat(navigator.languages ?? navigator.language),
  );
}

export function linkedLanguage(): string | null {
  return /[?&]lang=(\w+)/.exec(location.search)?.[1] ?? null;
}
