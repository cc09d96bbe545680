// An offer to play again, from the making of it to its end.

import { computed, createModel, effect, type ReadonlySignal, signal } from "@preact/signals";
import { answerOf, api, deleteOnLeaving } from "../../platform/api/client";
import type { Game } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";

type RematchState =
  "none" | "offered" | "received" | "declined" | "withdrawn" | "expired" | "agreed";

/** An offer that goes this near to its deadline has run out, and was turned down by nobody. */
const SLACK_MS = 2000;

export const Rematch = createModel(
  (
    game: ReadonlySignal<Game>,
    seat: ReadonlySignal<Side | null>,
    onReply: (game: Game) => void,
  ) => {
    const params = { path: { id: game.value.id } };
    const state = signal<RematchState>("none");
    let deadline = Infinity;
    let droppedHere = false;

    /** Whether an offer of the player's was declined, so that they may make no other. */
    const isShut = computed(() =>
      Boolean(game.value.rematch?.declined.some((side) => side === seat.value)),
    );

    function afterOffer(before: RematchState): RematchState {
      if (before !== "offered" && before !== "received") return before;
      if (droppedHere) return "none";
      if (performance.now() > deadline - SLACK_MS) return "expired";
      return before === "offered" ? "declined" : "withdrawn";
    }

    effect(() => {
      const { offered_by: side, expires_ms: left, game: next } = game.value.rematch ?? {};
      if (next) state.value = "agreed";
      // A page that was loaded after the decline saw no offer end.
      else if (!side && isShut.value && state.peek() === "none") state.value = "declined";
      else if (!side || !seat.value) state.value = afterOffer(state.peek());
      else {
        state.value = side === seat.value ? "offered" : "received";
        deadline = performance.now() + (left ?? 0);
        const timer = setTimeout(() => (state.value = "expired"), left ?? 0);
        return () => clearTimeout(timer);
      }
    });

    // The server withdraws an offer when its maker's socket closes, but a page that polls has none.
    effect(() => () => {
      if (state.peek() !== "offered") return;
      deleteOnLeaving(`/games/${encodeURIComponent(params.path.id)}/rematch`);
    });

    return {
      state,
      isShut,
      /** The id of the game that came of it. */
      next: computed(() => game.value.rematch?.game ?? null),
      /** Offers, or accepts the opponent's offer. */
      async agree(): Promise<void> {
        onReply(await answerOf(api.POST("/games/{id}/rematch", { params })));
      },
      /** Withdraws, or declines. */
      async drop(): Promise<void> {
        droppedHere = true;
        try {
          onReply(await answerOf(api.DELETE("/games/{id}/rematch", { params })));
        } finally {
          droppedHere = false;
        }
      },
      /** The server withdraws an offer whose maker loses the connection, so nobody declined it. */
      noteReconnection(): void {
        if (state.value === "offered") deadline = 0;
      },
    };
  },
);
