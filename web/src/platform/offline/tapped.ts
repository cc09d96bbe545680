// Where a tap on a notification leads. The service worker cannot see who has the device, so it
// sends the tap to a page that can.

import type { Pushed } from "./pushed";

/** Under an address that the service worker answers itself, since the server has no such page. */
export const TAPPED = "/sign-in/notified";

/** A browser keeps its addresses for all to see, so this has no name, which may be a pupil's. */
export function addressOfTap({ page, to }: Pick<Pushed, "page" | "to">): string {
  return `${TAPPED}?${new URLSearchParams({ page, player: to.id })}`;
}

/** A page that is not this site's becomes the front page. */
export function readTap(search: string): { page: string; id: string } {
  const fields = new URLSearchParams(search);
  const page = fields.get("page") ?? "";
  return { page: /^\/\w/.test(page) ? page : "/", id: fields.get("player") ?? "" };
}
