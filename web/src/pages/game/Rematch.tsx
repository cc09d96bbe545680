// Playing the same opponent again: a person by agreement, and Zen at once.

import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { answerOf, api } from "../../api/client";
import type { Game } from "../../api/types";
import type { Side } from "../../board/geometry";
import { playSound } from "../../device/sounds";
import type { LiveGame } from "../../game/live-game";
import type { GameView } from "../../game/view";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useAction } from "../../widgets/action";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import type { LiveProps } from "./Company";

/** Tells of each turn that an offer takes, and carries the players to the game that comes of it. */
export function followRematch(view: GameView, { rematch }: LiveGame): () => void {
  // Whoever opens an old game came to see that one.
  if (rematch.next.peek()) return () => undefined;
  return effect(() => {
    const [state, next] = [rematch.state.value, rematch.next.value];
    untracked(() => {
      if (state === "none") return;
      if (next && view.seat.value) {
        playSound("paired");
        go(addresses.game(next));
        return;
      }
      view.say(t().rematch.states[state]);
      if (state === "received") playSound("called");
      if (state === "received" || state === "agreed") view.showResult();
    });
  });
}

export function RematchOffer({ view, live }: LiveProps): VNode | null {
  const { state, next, agree, drop } = live.rematch;
  const action = useAction();
  const words = t().rematch;
  if (next.value) {
    return (
      <a class="button primary" href={addresses.game(next.value)}>
        {words.follow}
      </a>
    );
  }
  const seat = view.seat.value;
  if (!seat || live.players.value[opponentOf(seat)].deleted) return null;

  const now = state.value;
  // One button stays throughout, so that the keyboard's focus does.
  return (
    <>
      {now !== "none" && <p class={`offer ${now}`}>{words.states[now]}</p>}
      <div class="pair-of-buttons">
        <button
          type="button"
          class={`button ${now === "offered" ? "" : "primary"}`}
          onClick={() => action.busy || action.run(now === "offered" ? drop : agree)}
        >
          {now !== "offered" && now !== "received" && <Icon name="again" />}
          {now === "offered" ? words.withdraw : now === "received" ? words.accept : words.offer}
        </button>
        {now === "received" && (
          <button type="button" class="button" onClick={() => action.run(drop)}>
            {words.decline}
          </button>
        )}
      </div>
      <Alert failure={action.failure} />
    </>
  );
}

export function PlayZenAgain({ game, side }: { game: Game; side: Side }): VNode {
  const action = useAction();

  async function start(): Promise<void> {
    const opponent = game[opponentOf(side)].name === "Zen Master" ? "zen-master" : "zen-calm";
    const body = { opponent, side, minutes: game.minutes } as const;
    go(addresses.game((await answerOf(api.POST("/games", { body }))).id));
  }

  return (
    <>
      <AgainButton onClick={() => action.busy || action.run(start)} />
      <Alert failure={action.failure} />
    </>
  );
}

export function AgainButton({ onClick }: { onClick(): void }): VNode {
  return (
    <button type="button" class="button primary" onClick={onClick}>
      <Icon name="again" />
      {t().rematch.offer}
    </button>
  );
}
