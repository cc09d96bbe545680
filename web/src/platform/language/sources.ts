// How a part of the text is fetched. The build makes its modules from the PO files in `web/text`.

import { type Formats, formatsFor } from "./format";
import type { Language } from "./languages";

export type Sources<Text> = Record<Language, () => Promise<{ default(formats: Formats): Text }>>;

/** A part that only some pages need, which the front page does not download. */
export interface LazyText<Text> {
  /** Returns the loaded text. Whatever reads it is drawn again when the language changes. */
  (): Text;
  /** Whether the text may be read. Whatever asks is drawn again when it may. */
  isLoaded(): boolean;
  /** Fetches the text in the reader's language, and from then on in any that they change to. */
  load(): Promise<void>;
  /** Gives a module or an answer once the text that shows it has been loaded too. */
  alongside<Value>(value: Promise<Value>): Promise<Value>;
}

export async function fetchText<Text>(sources: Sources<Text>, language: Language): Promise<Text> {
  return (await sources[language]()).default(formatsFor(language));
}
