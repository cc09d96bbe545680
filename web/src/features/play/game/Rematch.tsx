// Playing the same opponent again: a person or a bot by agreement, and Zen at once.

import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { dispatch } from "../../../domain/activity/store";
import type { LiveGame } from "../../../domain/game/live-game";
import type { GameView } from "../../../domain/game/view";
import { answerOf, api, type Failure, fetchProfile } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { playSound } from "../../../platform/device/sounds";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { opponentOf } from "../../../platform/rules/rules";
import { useAction } from "../../../ui/widgets/action";
import { Icon } from "../../../ui/widgets/Icon";
import { NotSent } from "./NotSent";
import type { LiveProps } from "./props";

const SHUT_OUT: Failure[] = ["rematch-declined", "not-accepted"];

/** Tells of each turn that an offer takes, and carries the players to the game that comes of it. */
export function followRematch(view: GameView, { rematch, game }: LiveGame): () => void {
  // Whoever opens an old game came to see that one.
  if (rematch.next.peek()) return () => undefined;
  return effect(() => {
    const [state, next] = [rematch.state.value, rematch.next.value];
    untracked(() => {
      if (state === "none") return;
      if (next && view.seat.value) return dispatch({ type: "game-begun", id: next });
      view.say(wordState(state, game.value.rated));
      if (state === "received") playSound("called");
      if (state === "received" || state === "agreed") view.showResult();
    });
  });
}

/** A rematch is rated if its game was. Each player reads that beside the button that says yes. */
function wordState(state: LiveGame["rematch"]["state"]["value"], rated: boolean): string {
  const words = t().rematch;
  return rated && (state === "none" || state === "received")
    ? words.rated[state]
    : words.states[state];
}

export function RematchOffer({ view, live }: LiveProps): VNode | null {
  const { state, next, agree, drop } = live.rematch;
  const action = useAction();
  const words = t().rematch;
  const seat = view.seat.value;
  const opponent = seat && live.players.value[opponentOf(seat)];
  const params = { path: { name: opponent?.name ?? "" } };
  const known = useLoad(async () =>
    opponent?.profile
      ? Promise.all([
          fetchProfile(opponent.name),
          answerOf(api.GET("/players/{name}/contact", { params })),
        ])
      : null,
  ).data;
  if (next.value) {
    return (
      <a class="button primary" href={addresses.game(next.value)}>
        {words.follow}
      </a>
    );
  }
  if (!seat || opponent?.deleted || known?.[0].banned || known?.[1].blocked) return null;

  const now = state.value;
  const isOpen = now === "offered" || now === "received";
  // An offer could only be refused again. The opponent may still make one.
  const isShut =
    !isOpen && (live.rematch.isShut.value || SHUT_OUT.some((one) => one === action.failure));
  const unwatched = now === "offered" && live.presence[opponentOf(seat)].value === false;
  // The first button only ever says yes, and the row beneath always has its room. So whatever the
  // opponent does, nothing moves or changes its meaning under a finger.
  return (
    <>
      <button
        type="button"
        class="button primary"
        aria-disabled={now === "offered" || isShut}
        onClick={() => now === "offered" || isShut || action.run(agree)}
      >
        <Icon name={isOpen ? "check" : "again"} />
        {now === "offered" ? words.sent : now === "received" ? words.accept : words.offer}
      </button>
      <div class={`offer ${now}`}>
        <p>{unwatched ? words.opponentLeft : wordState(now, live.game.value.rated)}</p>
        {isOpen && (
          <button key={now} type="button" class="button small" onClick={() => action.run(drop)}>
            {now === "offered" ? words.withdraw : words.decline}
          </button>
        )}
      </div>
      <NotSent view={view} failure={action.failure} unwanted={words.unwanted} />
    </>
  );
}

export function AgainButton({ minor, onClick }: { minor?: boolean; onClick(): void }): VNode {
  return (
    <button type="button" class={`button ${minor ? "small" : "primary"}`} onClick={onClick}>
      <Icon name="again" />
      {t().rematch.offer}
    </button>
  );
}
