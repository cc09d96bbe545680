// Where a tap on a notification leads. The service worker cannot see who has the device, so it
// sends the tap to a page that can.

import type { Pushed } from "./pushed";

/** Under an address that the service worker answers itself, since the server has no such page. */
export const TAPPED = "/sign-in/notified";

export function addressOfTap({ page, to }: Pick<Pushed, "page" | "to">): string {
  return to ? `${TAPPED}?${new URLSearchParams({ page, name: to.name, player: to.id })}` : page;
}

/** A page that is not this site's becomes the front page. */
export function readTap(search: string): Required<Pick<Pushed, "page" | "to">> {
  const fields = new URLSearchParams(search);
  const page = fields.get("page") ?? "";
  const to = { id: fields.get("player") ?? "", name: fields.get("name") ?? "" };
  return { page: /^\/\w/.test(page) ? page : "/", to };
}
