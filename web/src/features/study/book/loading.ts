// Fetches the book and its text, for the pages that show them.

import { bookText } from "virtual:text/book";
import { useLoad } from "../../../platform/api/loading";

export type Book = typeof import("./book");

let loaded: Book | undefined;

/** Nothing until it has come. A page is whole without the book, so a failure is not shown. */
export function useBook(): Book | undefined {
  useLoad(async () => (loaded ??= await bookText.alongside(import("./book"))));
  return loaded;
}
