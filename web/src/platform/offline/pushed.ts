// Words a message that the server has pushed.

import { sources } from "virtual:text/pushed";
import { formatsFor } from "../language/format";
import { pickLanguage } from "../language/languages";
import { fetchText } from "../language/sources";

/** As `crates/server/src/push/message.rs` writes it. */
export interface Pushed {
  kind: string;
  name: string;
  computer: boolean;
  page: string;
  language: string;
  /** Whom it is for. */
  to: { id: string; name: string };
}

export interface Worded {
  title: string;
  body: string;
  lang: string;
  /** A notification takes the place of an earlier one with its tag. */
  tag: string;
}

/** A server that is newer than this worker may send a kind that it does not know. */
export async function wordPushed({ kind, name, computer, language, to }: Pushed): Promise<Worded> {
  const lang = pickLanguage([language]);
  const words = await fetchText(sources, lang);
  // A tournament may have any name, but of the players only a guest's can hold a #.
  function worded(written: string): string {
    const digits = /^Guest #(\d+)$/.exec(written)?.[1];
    return digits ? words.guest({ digits: formatsFor(lang).digits(digits) }) : written;
  }
  const who = worded(name);
  const kinds: Partial<Record<string, string | ((values: { name: string }) => string)>> =
    words.kinds;
  const sentence = kinds[kind] ?? words.otherKind;
  const labelled = computer ? words.computer({ name: who }) : who;
  const title = typeof sentence === "string" ? sentence : sentence({ name: labelled });
  // Several players may share the device.
  const body = `${words.to({ name: worded(to.name) })} ${words.body}`;
  return { title, body, lang, tag: [kind, name, to.id].join(" ") };
}
