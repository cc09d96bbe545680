// What a game's screen does if the game is a tournament's.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Aliases } from "../../../domain/game/live-game";
import { me } from "../../../domain/player/session";
import { answerOf, api } from "../../../platform/api/client";
import { retry } from "../../../platform/api/retry";
import type { Game } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { query } from "../../../platform/navigation/router";
import { Icon } from "../../../ui/widgets/Icon";

/** Most first moves come sooner, and then nobody need say that they are there. */
const ROLL_CALL_MS = 8000;

interface Belonging {
  tournament: string | undefined;
  aliases: ReadonlySignal<Aliases>;
}

/** A game does not name its tournament. Its players know it, and a link from the tournament says. */
export function useTournamentOf({ id: game }: Game): Belonging {
  const known = useRef(new URLSearchParams(query.value).get("tournament") ?? undefined);
  known.current = me.value?.tournaments?.find((one) => one.game === game)?.id ?? known.current;
  const [id, aliases] = [known.current, useSignal<Aliases>({})];

  useEffect(() => {
    if (!id) return;
    // The way back must outlast a reload after the game.
    history.replaceState(history.state, "", addresses.tournamentGame(game, id));
    const [unwanted, params] = [new AbortController(), { path: { id }, query: { game } }];
    retry(() => answerOf(api.GET("/tournaments/{id}/board", { params })), unwanted.signal).then(
      ({ board: { soldiers, t3rminators } }) => (aliases.value = { soldiers, t3rminators }),
      () => undefined,
    );
    return () => unwanted.abort();
  }, [id]);
  return { tournament: id, aliases };
}

/** Tells the tournament that the player is looking at a board on which nobody has moved. */
export function useRollCall(id: string | undefined, movesPlayed: () => number): void {
  useEffect(() => {
    if (!id) return;
    const timer = setInterval(async () => {
      if (movesPlayed() > 0) return clearInterval(timer);
      if (document.hidden) return;
      const answer = api.POST("/tournaments/{id}/present", { params: { path: { id } } });
      await answerOf(answer).then(
        () => clearInterval(timer),
        () => undefined,
      );
    }, ROLL_CALL_MS);
    return () => clearInterval(timer);
  }, [id]);
}

export function ToTournament({ id, minor }: { id: string; minor?: boolean }): VNode {
  return (
    <a class={minor ? "option" : "button primary"} href={addresses.tournament(id)}>
      <Icon name="podium" />
      {t().result.toTournament}
    </a>
  );
}
