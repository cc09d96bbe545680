// What a game's screen does if the game is a tournament's.

import { tournamentText } from "virtual:text/tournament";
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchBoard } from "../../../domain/game/tournament-board";
import { me } from "../../../domain/player/session";
import { answerOf, api } from "../../../platform/api/client";
import { retry } from "../../../platform/api/retry";
import { sleep } from "../../../platform/api/timing";
import type { Board, Game } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { query } from "../../../platform/navigation/router";
import { Icon } from "../../../ui/widgets/Icon";

/** Most first moves come sooner, and then nobody need say that they are there. */
const ROLL_CALL_MS = 8000;

/** A tournament hears of a game's end a moment after its players do. */
const RULING = { tries: 4, everyMs: 400 };

interface Belonging {
  tournament: string | undefined;
  board: Signal<Board | null>;
  counts: Signal<boolean>;
}

/** A game does not name its tournament. Its players know it, and a link from the tournament says. */
export function useTournamentOf({ id: game }: Game): Belonging {
  const known = useRef(new URLSearchParams(query.value).get("tournament") ?? undefined);
  known.current = me.value?.tournaments?.find((one) => one.game === game)?.id ?? known.current;
  const id = known.current;
  const [board, counts] = [useSignal<Board | null>(null), useSignal(id !== undefined)];

  useEffect(() => {
    if (!id) return;
    // The way back must outlast a reload after the game.
    history.replaceState(history.state, "", addresses.tournamentGame(game, id));
    counts.value = true;
    const unwanted = new AbortController();
    retry(() => fetchBoard(id, game), unwanted.signal).then(
      (found) => (board.value ??= found),
      () => (counts.value = false),
    );
    return () => unwanted.abort();
  }, [id]);
  return { tournament: id, board, counts };
}

/** Learns whom the tournament gives the point for a game that has just been called off. */
export function useRuling(
  { tournament: id, board, counts }: Belonging,
  game: string,
  isCalledOff: boolean,
): void {
  useEffect(() => {
    if (!id || !isCalledOff) return;
    void (async () => {
      for (let tries = 0; tries < RULING.tries && !board.value?.result; tries++) {
        if (tries > 0) await sleep(RULING.everyMs);
        board.value = await fetchBoard(id, game).catch(() => board.value);
      }
      counts.value = false;
    })();
  }, [id, isCalledOff]);
}

/** Whether the tournament was ended before this game of the player's. Its text has then been fetched. */
export function useEndedFirst(
  { tournament: id, counts }: Belonging,
  game: string,
  plays: boolean,
): boolean {
  const [endedFirst, setEndedFirst] = useState(false);
  // It leaves the player's list when it ends, and also when they leave it.
  const hasGone = plays && !me.value?.tournaments?.some((one) => one.id === id);
  useEffect(() => {
    if (!id || !hasGone) return;
    const [unwanted, params] = [new AbortController(), { path: { id }, query: { rows: 0 } }];
    async function ask(tournament: string): Promise<void> {
      const { state } = await answerOf(api.GET("/tournaments/{id}", { params }));
      if (state !== "finished" || (await fetchBoard(tournament, game)).result) return;
      await tournamentText.load();
      counts.value = false;
      setEndedFirst(true);
    }
    retry(() => ask(id), unwanted.signal).catch(() => undefined);
    return () => unwanted.abort();
  }, [id, hasGone]);
  return endedFirst;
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
