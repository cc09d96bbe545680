// The end of a game: who won, why, and what it did to the player's rating.

import type { VNode } from "preact";
import type { Outcome } from "../../api/types";
import { verdictFor } from "../../game/seat";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { RatingChange } from "../../widgets/PlayerName";

export function wordOutcome(outcome: Outcome): { winner: string; reason: string } {
  const { wins, verdicts, reasons } = t().result;
  const { winner, reason } = outcome;
  if (reason === "forty-turns") return { winner: verdicts.drawn, reason: reasons[reason] };
  if (reason === "abandoned" || !winner) {
    return { winner: verdicts.abandoned, reason: reasons.abandoned };
  }
  return { winner: wins[winner], reason: reasons[reason][opponentOf(winner)] };
}

export function Result({ table, onClose }: { table: Table; onClose(): void }): VNode | null {
  const game = table.live.game.value;
  const seat = table.seat.value;
  const words = t().result;
  if (!game.outcome) return null;

  const { winner, reason } = wordOutcome(game.outcome);
  const verdict = seat && verdictFor(seat, game.outcome);
  const { rating, rating_change: change } = seat ? game[seat] : {};
  return (
    <section class={`card popup result ${verdict ?? ""}`} aria-label={t().game.over}>
      <div class="victor">
        {game.outcome.winner !== "t3rminators" && <i class="token soldiers" />}
        {game.outcome.winner !== "soldiers" && <i class="token t3rminators" />}
      </div>
      <h2>{verdict ? words.verdicts[verdict] : winner}</h2>
      <p>{reason}</p>
      {typeof rating === "number" && change ? (
        <p class="new-rating">
          {words.newRating(rating + change)} <RatingChange change={change} />
        </p>
      ) : (
        seat && <p class="muted">{words.unchanged}</p>
      )}
      <a class="button primary" href={addresses.lobby}>
        {words.newGame}
      </a>
      <button type="button" class="button" onClick={onClose}>
        {words.lookBack}
      </button>
    </section>
  );
}
