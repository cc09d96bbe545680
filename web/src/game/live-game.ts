// One game as the server has it, plus the player's move while that is on its way there.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { answerOf, api, type Failure, failureOf, insist } from "../api/client";
import { listen } from "../api/socket";
import type { Game } from "../api/types";
import { readClock } from "./clock";
import { filmOf } from "./frames";

interface SentMove {
  turn: number;
  move: string;
}

export const LiveGame = createModel((first: Game) => {
  const params = { path: { id: first.id } };
  const game = signal(first);
  const reading = signal(readClock(first, performance.now()));
  const sent = signal<SentMove | null>(null);
  const failure = signal<Failure | null>(null);

  const over = computed(() => game.value.outcome !== null);
  const unconfirmed = computed(() =>
    !over.value && sent.value?.turn === game.value.moves.length ? sent.value : null,
  );
  // As text, so that news which brings no move leaves everything computed from the moves alone.
  const moveText = computed(() =>
    [...game.value.moves, unconfirmed.value?.move ?? ""].join(" ").trim(),
  );

  function accept(news: Game): void {
    batch(() => {
      if (news.version > game.value.version) failure.value = null;
      game.value = news;
      reading.value = readClock(news, performance.now());
    });
  }

  /** A reply may have been long on its way, so it counts only if it tells of a change. */
  function acceptReply(reply: Game): void {
    if (reply.version > game.value.version) accept(reply);
  }

  effect(() => {
    if (over.value) return;
    return listen(`/games/${first.id}/socket`, (message) => {
      // The same version again is a fresh reading of the clock.
      if (message.type === "game" && message.game.version >= game.value.version) {
        accept(message.game);
      }
    });
  });

  // A move names its turn, so the server plays it once however often it is sent.
  effect(() => {
    const body = unconfirmed.value;
    if (!body) return;
    const unwanted = new AbortController();
    const send = (): Promise<Game> => answerOf(api.POST("/games/{id}/moves", { params, body }));
    insist(send, unwanted.signal).then(acceptReply, (error: unknown) => {
      if (unwanted.signal.aborted) return;
      sent.value = null;
      failure.value = failureOf(error);
    });
    return () => unwanted.abort();
  });

  return {
    game,
    reading,
    over,
    failure,
    film: computed(() => filmOf(moveText.value.split(" ").filter(Boolean))),
    play(move: string): void {
      failure.value = null;
      sent.value = { turn: game.value.moves.length, move };
    },
    resign(): void {
      answerOf(api.POST("/games/{id}/resign", { params })).then(acceptReply, (error: unknown) => {
        failure.value = failureOf(error);
      });
    },
  };
});
