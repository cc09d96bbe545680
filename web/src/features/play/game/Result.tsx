// The end of a game: who won, why, what it did to the player's rating, and what to do next.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { wordOutcome } from "../../../domain/game/commentary";
import { verdictFor } from "../../../domain/game/seat";
import type { GameView } from "../../../domain/game/view";
import { SIDES } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { Portrait } from "../../../ui/faces/Portrait";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { RatingChange } from "../../../ui/widgets/PlayerName";
import { Earned } from "../../zen/public/Earned";
import { ShareSheet } from "../share/ShareSheet";
import { winnerHere } from "./Finale";
import { portrayed } from "./portrayed";

/** What differs between the ends of two kinds of game. */
export interface Ending {
  /** The address of the game's review. */
  review: string;
  /** Saves the game's record as a file. */
  download(): Promise<void>;
  /** The way to play the same opponent again. */
  again: ComponentChildren;
  footnote?: ComponentChildren;
}

export function Result({ view, ...ending }: Ending & { view: GameView }): VNode | null {
  const outcome = view.source.outcome.value;
  const seat = view.seat.value;
  const [sharing, setSharing] = useState(false);
  const words = t().result;
  const card = useRef<HTMLElement>(null);
  // The board has nothing more to offer, and a dialog that is open keeps the focus.
  useEffect(() => {
    if (!document.activeElement?.closest("dialog")) card.current?.focus({ preventScroll: true });
  }, []);
  if (!outcome) return null;

  const { winner, reason } = wordOutcome(outcome, view.played.value);
  const { voided } = view.source.players.value.soldiers;
  const verdict = voided ? words.voided : seat && words.verdicts[verdictFor(seat, outcome)];
  const isPrivate = SIDES.some((side) => view.source.players.value[side].pupil);
  const cheered = !voided && winnerHere(view);
  const { rating, rating_change: change } = seat ? view.source.players.value[seat] : {};
  return (
    <>
      <section
        ref={card}
        tabIndex={-1}
        class={`card popup result ${cheered ? "won" : ""}`}
        aria-label={t().game.over}
      >
        <div class="victor">
          {(outcome.winner ? [outcome.winner] : SIDES).map((side) => (
            <div key={side}>
              <Portrait {...portrayed(view, side)} />
              {view.source.players.value[side].computer && (
                <span class="badge">{t().computer}</span>
              )}
            </div>
          ))}
        </div>
        <h2 class={verdict ? "" : "long"}>{verdict ?? winner}</h2>
        <p>{reason}</p>
        {typeof rating === "number" &&
          (change ? (
            <p class="new-rating">
              {words.newRating({ rating: rating + change })} <RatingChange change={change} />
            </p>
          ) : (
            <p class="muted">{words.unchanged}</p>
          ))}
        <Earned view={view} />
        {ending.again}
        <div class="pair-of-buttons">
          {view.source.history.value.moves.length > 0 && (
            <a class="button small" href={ending.review}>
              <Icon name="lens" />
              {words.review}
            </a>
          )}
          {!isPrivate && (
            <button
              type="button"
              class="button small"
              aria-haspopup="dialog"
              onClick={() => setSharing(true)}
            >
              <Icon name="share" />
              {words.share}
            </button>
          )}
        </div>
        {ending.footnote}
        <IconButton icon="close" class="close" label={words.lookBack} onClick={view.hideResult} />
      </section>
      {sharing && (
        <ShareSheet view={view} download={ending.download} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
