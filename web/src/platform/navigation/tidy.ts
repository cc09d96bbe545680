// Addresses that a chat has added punctuation to. The server tidies those that reach it.

/** What a sentence may put after a link. The server's `client/address.rs` has the same list. */
const PUNCTUATION = " !\"'()*,./:;<>?[]`{|}~।॥…‘’“”»–—。،؟۔";
/** These may end a player's name, or a field that somebody else added to the query. */
const DASHES = "-_";

/** The path and query, without the punctuation that follows the one or a field of the other. */
export function tidied({ pathname, search }: { pathname: string; search: string }): string {
  const path = trim(pathname.slice(1), pathname.startsWith("/player/") ? "" : DASHES);
  const fields = search.slice(1).split("&");
  const query = fields.map((field) => trim(field, "")).join("&");
  return query ? `/${path}?${query}` : `/${path}`;
}

/** `text` without the punctuation and `also` at its end, whether percent-encoded or not. */
function trim(text: string, also: string): string {
  const bytesOf = (mark: string): string =>
    mark > "~" ? encodeURIComponent(mark) : `%${mark.charCodeAt(0).toString(16)}`;
  const ending = [...PUNCTUATION, ...also]
    .flatMap((mark) => [mark, bytesOf(mark).toLowerCase()])
    .find((mark) => text.toLowerCase().endsWith(mark));
  return ending ? trim(text.slice(0, -ending.length), also) : text;
}
