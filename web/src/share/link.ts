// A page's address, as it is sent to somebody else.

import { language } from "../i18n/catalogue";

/** The server words the chat's preview in the link's language. */
export function sharedLink(address: string): string {
  return location.origin + address + (language.value === "en" ? "" : `?lang=${language.value}`);
}
