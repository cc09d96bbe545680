// One game as the server has it, plus the player's move while that is on its way there.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { me } from "../account/session";
import { answerOf, api, type Failure, failureOf, insist } from "../api/client";
import { listen } from "../api/socket";
import type { Game } from "../api/types";
import type { Side } from "../board/geometry";
import { addresses } from "../shell/addresses";
import { readClock } from "./clock";
import { filmOf } from "./frames";
import { Greetings } from "./greetings";
import { Presence } from "./presence";
import { Rematch } from "./rematch";
import { seatOf } from "./seat";
import type { Player, Source } from "./source";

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

  const myName = computed(() => me.value?.name);
  let lastSeat: Side | null = null;
  // A guest who signs up gets a new name, which the game and `me` may hear of in either order.
  const seat = computed(() => {
    const stillPlaying = me.value?.playing.includes(first.id);
    lastSeat = seatOf(game.value, myName.value) ?? (stillPlaying ? lastSeat : null);
    return lastSeat;
  });
  const againstZen = first.soldiers.computer || first.t3rminators.computer;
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
      // A move is for one position. If the game goes back to its turn, it must not be played again.
      if (news.outcome || news.moves.join() !== game.value.moves.join()) sent.value = null;
      game.value = news;
      reading.value = readClock(news, performance.now());
    });
  }

  /** A reply may have been long on its way, so it counts only if it tells of a change. */
  function acceptReply(reply: Game): void {
    if (reply.version > game.value.version) accept(reply);
  }

  const presence = new Presence();
  const greetings = new Greetings(first.id, seat);
  const rematch = new Rematch(game, seat, acceptReply);

  // After the end, two people may still greet each other and agree on a rematch.
  const finishedWith = computed(() => over.value && (againstZen || rematch.next.value !== null));
  effect(() => {
    if (finishedWith.value) return;
    // A socket speaks for whoever was signed in when it opened.
    myName.value;
    return listen(`/games/${first.id}/socket`, (message, isFirst) => {
      if (isFirst) rematch.noteReconnection();
      // The same version again is a fresh reading of the clock.
      if (message.type === "game" && message.game.version >= game.value.version) {
        accept(message.game);
      }
      if (message.type === "presence") presence.hear(message.presence);
      if (message.type === "greeting") greetings.hear(message.greeting);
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

  function playerOf(side: Side): Player {
    const player = game.value[side];
    const listed = !player.computer && !player.deleted;
    return { ...player, profile: listed ? addresses.player(player.name) : undefined };
  }

  const source = {
    players: computed(() => ({
      soldiers: playerOf("soldiers"),
      t3rminators: playerOf("t3rminators"),
    })),
    seats: computed(() => (seat.value ? [seat.value] : [])),
    given: signal(0),
    outcome: computed(() => game.value.outcome),
    reading,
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
  } satisfies Source;

  return { ...source, game, presence, greetings, rematch };
});

export type LiveGame = InstanceType<typeof LiveGame>;
