// Text that only some pages need, which the front page does not download.

import { signal } from "@preact/signals";
import { language, moreFailures, type WordedFailures } from "./catalogue";
import type { Language } from "./languages";

export type TextSources<Text> = Record<Language, () => Promise<Text>>;

interface LazyText<Text> {
  /** Returns the loaded text. Whatever reads it is drawn again when the language changes. */
  text(): Text;
  /** Whether `text` may be called. Whatever reads this is drawn again when it may. */
  isLoaded(): boolean;
  /** Fetches the text in the reader's language, and from then on in any that they change to. */
  load(): Promise<void>;
  /** Gives a module or an answer once the text that shows it has been loaded too. */
  withText<Value>(value: Promise<Value>): Promise<Value>;
}

export function lazyText<Text>(sources: TextSources<Text>): LazyText<Text> {
  const shown = signal<Text | undefined>(undefined);
  let following = false;

  async function showLatest(): Promise<void> {
    const wanted = language.peek();
    const text = await sources[wanted]();
    if (wanted === language.peek() || !shown.peek()) shown.value = text;
  }

  async function load(): Promise<void> {
    await showLatest();
    if (following) return;
    following = true;
    moreFailures.add(() => (shown.value as { failures?: WordedFailures }).failures ?? {});
    // If a new language cannot be fetched, the page stays readable in the old one.
    language.subscribe(() => void showLatest().catch(() => undefined));
  }

  return {
    text() {
      if (!shown.value) throw new Error("this page's text has not been loaded");
      return shown.value;
    },
    isLoaded: () => shown.value !== undefined,
    load,
    withText: async (value) => (await Promise.all([value, load()]))[0],
  };
}
