// What is told of a finished game: who played, how it ended, and where to find it.

import { shareText } from "virtual:text/share";
import { wordOutcome } from "../../../domain/game/commentary";
import { positionAt } from "../../../domain/game/frames";
import { verdictFor } from "../../../domain/game/seat";
import type { GameView } from "../../../domain/game/view";
import { me } from "../../../domain/player/session";
import type { Outcome } from "../../../platform/api/types";
import { type Pieces, SIDES, type Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { path } from "../../../platform/navigation/router";
import { inspect } from "../../../platform/rules/rules";
import { player as member } from "../../../platform/storage/roster";
import type { Portrayed } from "../../../ui/faces/art";
import { fieldsOf } from "../../study/public/address";
import type { Players } from "../../study/public/studied";
import { portrayed } from "../game/portrayed";
import { ownName, publicName } from "./names";

export interface Pictured extends Portrayed {
  side: Side;
  name: string;
  /** The label that a computer's name must carry. */
  badge: string | undefined;
}

export interface Story {
  headline: string;
  caption: string;
  message: string;
  players: Record<Side, Pictured>;
  winner: Side | null;
  bottom: Side;
  pieces: Pieces;
  address: string;
  /** The part of the address that is short enough to be typed. */
  path: string;
}

export function storyOf(view: GameView): Story {
  const words = shareText();
  const onDevice = path.value === addresses.local;
  const outcome = view.source.outcome.value as Outcome;
  const told = wordOutcome(outcome, view.played.value);
  const seat = view.seat.value;
  const { voided } = view.source.players.value.soldiers;
  const verdict = seat && !voided ? verdictFor(seat, outcome) : null;
  const own = verdict === "won" || verdict === "lost" ? words.headlines[verdict] : undefined;

  function pictured(side: Side): Pictured {
    const player = view.source.players.value[side];
    const isNamed = !onDevice || player.computer;
    const name =
      side === seat ? ownName(member.value, me.value) : isNamed ? publicName(player) : undefined;
    const badge = player.computer ? t().computer : undefined;
    return { ...portrayed(view, side), name: name ?? t().sides[side], badge };
  }

  return {
    headline: voided ? t().result.voided : (own ?? told.winner),
    caption: told.reason,
    message: verdict === "won" ? words.messages.won : words.messages.other,
    players: { soldiers: pictured("soldiers"), t3rminators: pictured("t3rminators") },
    winner: voided ? null : (outcome.winner ?? null),
    bottom: seat ?? "soldiers",
    pieces: inspect(view.position.value).pieces,
    address: onDevice ? addressOf(view, outcome) : path.value,
    path: onDevice ? "" : path.value,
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
