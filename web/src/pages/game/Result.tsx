// The end of a game: who won, why, what it did to the player's rating, and what to do next.

import type { ComponentChildren, VNode } from "preact";
import { wordOutcome } from "../../game/commentary";
import { verdictFor } from "../../game/seat";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { useAction } from "../../widgets/action";
import { Icon, IconButton } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import { RatingChange } from "../../widgets/PlayerName";

/** What differs between the ends of two kinds of game. */
export interface Ending {
  /** The address of the game's review. */
  review: string;
  record(): Promise<{ address: string; name: string }>;
  /** The way to play the same opponent again. */
  again: ComponentChildren;
  /** The way to some other game. */
  onward: ComponentChildren;
  footnote?: ComponentChildren;
}

export function Result({ table, ...ending }: Ending & { table: Table }): VNode | null {
  const outcome = table.source.outcome.value;
  const seat = table.seat.value;
  const action = useAction();
  const words = t().result;
  if (!outcome) return null;

  async function download(): Promise<void> {
    const { address, name } = await ending.record();
    Object.assign(document.createElement("a"), { href: address, download: name }).click();
  }

  const { winner, reason } = wordOutcome(outcome, table.played.value);
  const verdict = seat && verdictFor(seat, outcome);
  const cheered = verdict === "won" || (outcome.winner && table.source.seats.value.length > 1);
  const { rating, rating_change: change } = seat ? table.source.players.value[seat] : {};
  return (
    <section class={`card popup result ${cheered ? "won" : ""}`} aria-label={t().game.over}>
      <div class="victor">
        {outcome.winner !== "t3rminators" && <i class="token soldiers" />}
        {outcome.winner !== "soldiers" && <i class="token t3rminators" />}
      </div>
      <h2 class={verdict ? "" : "long"}>{verdict ? words.verdicts[verdict] : winner}</h2>
      <p>{reason}</p>
      {typeof rating === "number" &&
        (change ? (
          <p class="new-rating">
            {words.newRating(rating + change)} <RatingChange change={change} />
          </p>
        ) : (
          <p class="muted">{words.unchanged}</p>
        ))}
      {ending.again}
      <div class="pair-of-buttons">
        <a class="button small" href={ending.review}>
          <Icon name="lens" />
          {words.review}
        </a>
        {ending.onward}
      </div>
      <Alert failure={action.failure} />
      {ending.footnote}
      <IconButton
        icon="download"
        class="download"
        label={words.download}
        onClick={() => action.run(download)}
      />
      <IconButton icon="close" class="close" label={words.lookBack} onClick={table.hideResult} />
    </section>
  );
}
