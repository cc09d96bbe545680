// What the picture of a win says and shows.

import { shareText } from "virtual:text/share";
import { wordOutcome } from "../../../domain/game/commentary";
import { positionAt } from "../../../domain/game/frames";
import type { GameView } from "../../../domain/game/view";
import { me } from "../../../domain/player/session";
import type { Outcome } from "../../../platform/api/types";
import { SIDES, type Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { sharedLink } from "../../../platform/navigation/link";
import { path } from "../../../platform/navigation/router";
import { inspect, opponentOf } from "../../../platform/rules/rules";
import { wordName } from "../../../ui/widgets/PlayerName";
import { fieldsOf } from "../../study/public/address";
import type { Players } from "../../study/public/studied";
import { portrayed } from "../game/portrayed";
import type { Pictured, Win } from "./picture";

export function winOf(view: GameView, winner: Side): Win {
  const words = shareText();
  const onDevice = path.value === addresses.local;
  const outcome = view.source.outcome.value as Outcome;
  const told = wordOutcome(outcome);

  function pictured(side: Side): Pictured {
    const player = view.source.players.value[side];
    // A game on the device calls its player “You”, which to a friend would mean the friend.
    const own = me.value ? wordName(me.value) : words.me;
    return {
      ...portrayed(view, side),
      name: onDevice && side === view.seat.value ? own : wordName(player),
      badge: player.computer ? t().computer : undefined,
    };
  }

  return {
    headline: view.seat.value ? words.headline : told.winner,
    reason: told.reason,
    versus: words.versus,
    winner: pictured(winner),
    loser: pictured(opponentOf(winner)),
    pieces: inspect(view.position.value).pieces,
    site: t().site.name,
    link: sharedLink(onDevice ? addressOf(view, outcome) : path.value),
    printedLink: location.host + (onDevice ? "" : path.value),
  };
}

/** The server does not have a game on the device, so its address holds the whole of it. */
function addressOf({ source }: GameView, { winner, reason }: Outcome): string {
  const history = source.history.value;
  const played = { start: positionAt(history, 0), moves: history.moves };
  const players: Players = {};
  for (const side of SIDES) {
    if (source.players.value[side].computer) players[side] = source.players.value[side];
  }
  const result = { winner: winner ?? null, reason };
  return addresses.analysisOf(fieldsOf({ ...played, players, result }));
}
