// Asking again and again, as a rule only while somebody is looking at the page.

import { listenTo } from "../device/events";
import { Refusal } from "./client";

interface Poll<Data> {
  everyMs: number;
  send(): Promise<Data>;
  onAnswer(data: Data): void;
  onError?(error: unknown): void;
  /** Called when the page is hidden or left, and when the poll is stopped. */
  onPause?(): void;
  /** Whether to go on while the page is hidden. */
  evenHidden?: boolean;
}

/** Sends at once, whenever the page is shown again, and `everyMs` after each reply, until stopped. */
export function startPolling<Data>(poll: Poll<Data>): () => void {
  /** Stands for one spell of being visible. A reply from an earlier one is dropped. */
  let spell: symbol | undefined;
  let timer: number | undefined;

  async function ask(own: symbol): Promise<void> {
    let waitMs = poll.everyMs;
    try {
      const data = await poll.send();
      if (spell === own) poll.onAnswer(data);
    } catch (error) {
      if (error instanceof Refusal) waitMs = Math.max(waitMs, error.waitMs);
      if (spell === own) poll.onError?.(error);
    }
    if (spell === own) timer = window.setTimeout(ask, waitMs * (1 + Math.random() / 8), own);
  }

  function pause(): void {
    clearTimeout(timer);
    if (spell) poll.onPause?.();
    spell = undefined;
  }

  function followVisibility(): void {
    if (document.hidden && !poll.evenHidden) {
      pause();
    } else {
      clearTimeout(timer);
      spell = Symbol();
      void ask(spell);
    }
  }

  const stopListening = listenTo(
    [document, "visibilitychange", followVisibility],
    [window, "online", followVisibility],
    [window, "pagehide", pause],
  );
  followVisibility();
  return () => {
    stopListening();
    pause();
  };
}
