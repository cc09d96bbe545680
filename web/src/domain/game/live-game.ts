// One game as the server has it, plus the player's move while that is on its way there.

import {
  computed,
  createModel,
  effect,
  type ReadonlySignal,
  signal,
  untracked,
} from "@preact/signals";
import { pollGame } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { listen } from "../../platform/api/socket";
import type { Board, Game } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { dispatch, latestAnswer, notice, unsentMove, unsentResignation } from "../activity/store";
import { profileAddress } from "../player/profile-address";
import { me } from "../player/session";
import { recordResults, serverResult } from "../zen/results";
import { awardOnScreen, ownOnServer } from "./awards";
import { readClock } from "./clock";
import { historyOf } from "./frames";
import { Greetings } from "./greetings";
import { Presence } from "./presence";
import { Rematch } from "./rematch";
import { isAgainstZen, seatOf } from "./seat";
import type { Player, Source } from "./source";
import { withForfeit } from "./tournament-board";

const POLL_MS = 1500;
/** Most moves are confirmed sooner than this, and a warning for each would only flicker. */
const SLOW_MS = 500;

/** A game's place in its tournament, which a game outside one leaves empty. */
export interface Placing {
  board: ReadonlySignal<Board | null>;
  /** Whether the tournament is waiting for this game's result. */
  counts: ReadonlySignal<boolean>;
}

export const LiveGame = createModel((first: Game, { board, counts }: Placing) => {
  const { id } = first;
  const heard = signal({ game: first, at: performance.now() });
  const latest = computed(() => {
    const answer = latestAnswer.value;
    const isNewer = answer?.game.id === id && answer.game.version > heard.value.game.version;
    return isNewer ? answer : heard.value;
  });
  const game = computed(() => latest.value.game);
  const reading = computed(() => readClock(latest.value.game, latest.value.at));

  const myName = computed(() => me.value?.name);
  const isPupil = computed(() => Boolean(me.value?.pupil));
  let lastSeat: Side | null = null;
  // A guest who signs up gets a new name, which the game and `me` may hear of in either order.
  const seat = computed(() => {
    const stillPlaying = me.value?.playing.includes(id);
    lastSeat = seatOf(game.value, myName.value) ?? (stillPlaying ? lastSeat : null);
    return lastSeat;
  });
  const againstZen = isAgainstZen(first);
  const over = computed(() => game.value.outcome !== null);
  const unsent = computed(() => {
    const move = unsentMove.value;
    const fits = move?.game === id && move.after.join() === game.value.moves.join();
    return fits && !over.value ? move.move : null;
  });
  // As text, so that news which brings no move leaves everything computed from the moves alone.
  const moveText = computed(() => [...game.value.moves, unsent.value ?? ""].join(" ").trim());

  const unconfirmed = signal(false);
  effect(() => {
    unconfirmed.value = false;
    if (!unsent.value) return;
    const timer = setTimeout(() => (unconfirmed.value = true), SLOW_MS);
    return () => clearTimeout(timer);
  });

  effect(() => {
    const news = latest.value;
    untracked(() => {
      heard.value = news;
      dispatch({ type: "game", game: news.game });
    });
  });

  const history = computed(() => historyOf(moveText.value.split(" ").filter(Boolean)));
  effect(() => {
    const own = ownOnServer(game.value, myName.value);
    untracked(() => awardOnScreen(own, history));
    recordResults([serverResult(game.value, myName.value)]);
  });

  /** Takes the game if it is no older. The same version again is a fresh reading of the clock. */
  function accept(news: Game, at = performance.now()): void {
    if (news.version >= game.value.version) heard.value = { game: news, at };
  }

  /** A reply may have been long on its way, so it counts only if it tells of a change. */
  function acceptReply(reply: Game): void {
    if (reply.version > game.value.version) accept(reply);
  }

  const presence = new Presence();
  const turns = computed(() => game.value.moves.length);
  effect(() => {
    if (turns.value > first.moves.length)
      presence.noteMove(turns.value % 2 ? "soldiers" : "t3rminators");
  });
  const greetings = new Greetings(id, seat);
  const rematch = new Rematch(game, seat, acceptReply);

  // After the end, two players may still greet each other and agree on a rematch.
  const finishedWith = computed(() => over.value && (againstZen || rematch.next.value !== null));
  effect(() => {
    if (finishedWith.value) return;
    // A socket speaks for whoever was signed in when it opened.
    myName.value;
    return listen({
      route: `/games/${id}/socket`,
      onPush(message, isFirst) {
        if (isFirst) rematch.noteReconnection();
        if (message.type === "game") accept(message.game);
        if (message.type === "presence") presence.hear(message.presence);
        if (message.type === "greeting") greetings.hear(message.greeting);
        if (message.type === "reaction") greetings.hear(message.reaction);
      },
      async poll() {
        const { game: news, at } = await pollGame(id);
        accept(news, at);
      },
      pollEveryMs: POLL_MS,
      onLost() {
        presence.hear(null);
        rematch.noteReconnection();
      },
    });
  });

  function playerOf(side: Side): Player {
    const player = game.value[side];
    // Pupils see one another's profiles, and nobody else's.
    const listed = !player.level && !player.deleted && Boolean(player.pupil) === isPupil.value;
    const profile = listed ? profileAddress(player.name) : undefined;
    const { voided } = game.value;
    const change = voided ? null : player.rating_change;
    return { ...player, rating_change: change, voided, alias: board.value?.[side], profile };
  }

  const source = {
    players: computed(() => ({
      soldiers: playerOf("soldiers"),
      t3rminators: playerOf("t3rminators"),
    })),
    seats: computed(() => (seat.value ? [seat.value] : [])),
    given: signal(0),
    outcome: computed(() => {
      // The end is told once, so it waits to hear who has won by forfeit.
      const { outcome } = game.value;
      const awaitsRuling = outcome?.reason === "abandoned" && counts.value && !first.outcome;
      return awaitsRuling ? null : withForfeit(outcome, board.value);
    }),
    forfeits: counts,
    reading,
    unconfirmed,
    resigning: computed(() => unsentResignation.value === id),
    outOfTouch: computed(() => serverAway.value && !over.value),
    paused: signal(false),
    failure: computed(() => (notice.value?.game === id ? notice.value.failure : null)),
    history,
    play(move: string): void {
      const { version, moves: after } = game.value;
      dispatch({ type: "move", move: { game: id, version, after, move } });
    },
    resign(): void {
      dispatch({ type: "resign", game: id });
    },
  } satisfies Source;

  return { ...source, game, presence, greetings, rematch };
});

export type LiveGame = InstanceType<typeof LiveGame>;
