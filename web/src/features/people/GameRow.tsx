// One game in a player's history, with a way to its review once it is over.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { seatOf, verdictFor } from "../../domain/game/seat";
import type { Game } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { opponentOf } from "../../platform/rules/rules";
import { Portrait } from "../../ui/faces/Portrait";
import { Icon } from "../../ui/widgets/Icon";
import { labelledName, PlayerName, RatingChange } from "../../ui/widgets/PlayerName";

export function opponentIn(game: Game, name: string): Game["soldiers"] {
  return game[opponentOf(seatOf(game, name) ?? "soldiers")];
}

interface Listed {
  game: Game;
  /** The side to which a tournament gave the game, though it was called off. */
  wonByForfeit: Side | undefined;
}

export function GameRow({ game, wonByForfeit, name }: Listed & { name: string }): VNode {
  const words = peopleText().profile;
  const side = seatOf(game, name) ?? "soldiers";
  const opponent = opponentIn(game, name);
  const outcome = game.outcome && { ...game.outcome, winner: wonByForfeit ?? game.outcome.winner };
  const verdict = outcome ? verdictFor(side, outcome) : "live";
  const review = words.review({ opponent: labelledName(opponent) });
  return (
    <li>
      <a class="game-row" href={addresses.game(game.id)}>
        <Portrait {...opponent} side={opponentOf(side)} />
        <div class="game-facts">
          <PlayerName {...opponent} />
          <small>
            {words.details({
              started: new Date(game.started_at),
              minutes: game.minutes,
              count: game.moves.length,
            })}
          </small>
        </div>
        <span class="game-end">
          {game.voided ? (
            <span class="game-verdict">{t().result.voided}</span>
          ) : (
            <>
              <RatingChange change={game[side].rating_change} />
              {wonByForfeit && <small class="muted">{words.forfeit}</small>}
              <span class={`game-verdict ${verdict}`}>{words.verdicts[verdict]}</span>
            </>
          )}
        </span>
      </a>
      {game.outcome && game.moves.length > 0 && (
        <a class="icon-button" href={addresses.review(game.id)} aria-label={review} title={review}>
          <Icon name="lens" />
        </a>
      )}
    </li>
  );
}
