// Words a message that the server has pushed.

import { pickLanguage } from "../language/languages";
import { PUSHED_TEXTS } from "../language/pushed-text";

/** As `crates/server/src/push/message.rs` writes it. */
export interface Pushed {
  kind: string;
  name: string;
  computer: boolean;
  page: string;
  language: string;
}

export interface Worded {
  title: string;
  body: string;
  lang: string;
  /** A notification takes the place of an earlier one with its tag. */
  tag: string;
}

/** A server that is newer than this worker may send a kind that it does not know. */
export async function wordPushed({ kind, name, computer, language }: Pushed): Promise<Worded> {
  const lang = pickLanguage([language]);
  const words = await PUSHED_TEXTS[lang]();
  // A tournament may have any name, but of the players only a guest's can hold a #.
  const digits = /^Guest #(\d+)$/.exec(name)?.[1];
  const who = digits ? words.guest([...digits].map(Number)) : name;
  const kinds: Partial<Record<string, (name: string) => string>> = words.kinds;
  const title = kinds[kind]?.(computer ? words.computer(who) : who) ?? words.otherKind;
  return { title, body: words.body, lang, tag: `${kind} ${name}` };
}
