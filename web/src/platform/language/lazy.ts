// Keeps a part of the text in the reader's language. Each `virtual:text` module calls this.

import { signal } from "@preact/signals";
import { language, moreFailures, type WordedFailures } from "./catalogue";
import { fetchText, type LazyText, type Sources } from "./sources";

export function lazyText<Text>(sources: Sources<Text>): LazyText<Text> {
  const shown = signal<Text | undefined>(undefined);
  let following = false;

  async function showLatest(): Promise<void> {
    const wanted = language.peek();
    const text = await fetchText(sources, wanted);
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

  function text(): Text {
    if (!shown.value) throw new Error("this page's text has not been loaded");
    return shown.value;
  }

  return Object.assign(text, {
    isLoaded: () => shown.value !== undefined,
    load,
    alongside: async <Value>(value: Promise<Value>) => (await Promise.all([value, load()]))[0],
  });
}
