// One of the player's games, seen from another page: against whom, whose turn, and the time left.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pollGame } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import type { Game } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { useTicks } from "../../ui/widgets/ticks";
import { seatOf } from "../game/seat";
import { me } from "../player/session";
import { dispatch, unsentMove } from "./store";
import "./activity.css";

/** The game's socket would tell the opponent that the player is at the board. */
const POLL_MS = 2500;

/** Whether the page shows the player's games, search and challenges, so that no notice need. */
export const listedOnPage = signal(false);

export function RunningGame({ id }: { id: string }): VNode {
  const [seen, setSeen] = useState<{ game: Game; at: number }>();
  useEffect(
    () =>
      startPolling({
        everyMs: POLL_MS,
        send: () => pollGame(id),
        onAnswer(news) {
          setSeen(news);
          dispatch({ type: "game", game: news.game });
        },
      }),
    [id],
  );

  const seat = seen && seatOf(seen.game, me.value?.name);
  // A game on the server always begins with the Soldiers, so the front page needs no rules for this.
  const myTurn = seat === (seen && seen.game.moves.length % 2 ? "t3rminators" : "soldiers");
  useTicks(myTurn);
  if (!seen || !seat) return <span class="running-game">{t().lobby.unfinished}</span>;

  const { game, at } = seen;
  const { clock } = game;
  const left = Math.min(clock[`${seat}_ms`], clock.move_ms ?? 0) - (performance.now() - at);
  const words = t().game;
  const mine = unsentMove.value?.game === id ? words.unconfirmed.text : words.yourTurn;
  return (
    <span class="running-game">
      <PlayerName {...game[seat === "soldiers" ? "t3rminators" : "soldiers"]} />{" "}
      <span class={myTurn ? "my-turn" : "muted"}>
        {myTurn ? mine : words.theirTurn}{" "}
        {myTurn && (
          <b role="timer" aria-live="off" translate={false}>
            {t().duration(Math.max(left, 0))}
          </b>
        )}
      </span>
    </span>
  );
}
