// The preset greetings and reactions in one game, and the switch that silences other people's.

import { createModel, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { answerOf, api } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import type { Side } from "../../platform/geometry";
import { greetingsMuted } from "./preferences";

type Greeting = components["schemas"]["Greeting"];
type Reaction = components["schemas"]["Reaction"];
type Phrase = Greeting["phrase"];
type Emoji = Reaction["emoji"];

export const PHRASES: readonly Phrase[] = [
  "hello",
  "good-luck",
  "nice-move",
  "oops",
  "thanks",
  "good-game",
];

/** All are from Unicode 6.0, so that the oldest phones can draw them. */
export const GLYPHS: Record<Emoji, string> = {
  "thumbs-up": "👍",
  clap: "👏",
  smile: "😊",
  wow: "😲",
  sad: "😢",
  thanks: "🙏",
};

export const EMOJI = Object.keys(GLYPHS) as readonly Emoji[];

const SHOWN_MS = 5000;

export const Greetings = createModel((id: string, seat: ReadonlySignal<Side | null>) => {
  const params = { path: { id } };

  function fleeting(): Signal<Greeting | Reaction | null> {
    const said = signal<Greeting | Reaction | null>(null);
    effect(() => {
      if (!said.value) return;
      const timer = setTimeout(() => (said.value = null), SHOWN_MS);
      return () => clearTimeout(timer);
    });
    return said;
  }
  const said = { soldiers: fleeting(), t3rminators: fleeting() };

  return {
    ...said,
    hear(news: Greeting | Reaction): void {
      const wanted = !greetingsMuted.value || news.side === seat.value;
      // A later server may know some that this page has no words for.
      const known = "emoji" in news ? EMOJI.includes(news.emoji) : PHRASES.includes(news.phrase);
      if (wanted && known) said[news.side].value = news;
    },
    async send(phrase: Phrase): Promise<void> {
      await answerOf(api.POST("/games/{id}/greetings", { params, body: { phrase } }));
    },
    async react(emoji: Emoji): Promise<void> {
      await answerOf(api.POST("/games/{id}/reactions", { params, body: { emoji } }));
    },
  };
});
