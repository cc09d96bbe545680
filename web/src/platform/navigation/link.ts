// A page's address, as it is sent to somebody else.

import { language } from "../language/catalogue";

/** The server words the chat's preview in the link's language. */
export function sharedLink(address: string): string {
  const link = new URL(address, location.origin);
  if (language.value !== "en") link.searchParams.set("lang", language.value);
  return link.href;
}
