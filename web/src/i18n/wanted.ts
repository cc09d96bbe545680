// Which language a visitor gets. `boot` asks too, so this must run in any browser at all.

import { recall } from "../device/storage";
import { type Language, pickLanguage } from "./languages";

/** The one chosen on this device, or else the address's, or else the browser's. */
export function wantedLanguage(): Language {
  const linked = /[?&]lang=(\w+)/.exec(location.search)?.[1] ?? null;
  return pickLanguage(
    [recall("language"), linked].concat(navigator.languages ?? navigator.language),
  );
}
