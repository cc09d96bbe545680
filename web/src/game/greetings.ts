// The preset greetings in one game, and the switch that silences other people's.

import { createModel, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { answerOf, api } from "../api/client";
import type { components } from "../api/schema";
import type { Side } from "../board/geometry";
import { recall, remember } from "../device/storage";

export type Greeting = components["schemas"]["Greeting"];
export type Phrase = Greeting["phrase"];

export const PHRASES: readonly Phrase[] = [
  "hello",
  "good-luck",
  "nice-move",
  "oops",
  "thanks",
  "good-game",
];

const SHOWN_MS = 5000;

export const greetingsMuted = signal(recall("greetings-muted") === "true");

export function toggleGreetings(): void {
  greetingsMuted.value = !greetingsMuted.value;
  remember("greetings-muted", String(greetingsMuted.value));
}

export const Greetings = createModel((id: string, seat: ReadonlySignal<Side | null>) => {
  function fleeting(): Signal<Greeting | null> {
    const said = signal<Greeting | null>(null);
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
    hear(greeting: Greeting): void {
      const wanted = !greetingsMuted.value || greeting.side === seat.value;
      // A later server may know phrases that this page has no words for.
      if (wanted && PHRASES.includes(greeting.phrase)) said[greeting.side].value = greeting;
    },
    async send(phrase: Phrase): Promise<void> {
      const params = { path: { id } };
      await answerOf(api.POST("/games/{id}/greetings", { params, body: { phrase } }));
    },
  };
});
