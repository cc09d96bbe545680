// Finds the game to review: on the server, or in the address. With none, it asks for a record.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { fetchBoard } from "../../../domain/game/tournament-board";
import { me } from "../../../domain/player/session";
import { fetchGame } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import type { Side } from "../../../platform/geometry";
import { addresses } from "../../../platform/navigation/addresses";
import { query } from "../../../platform/navigation/router";
import { readLine } from "../../../platform/rules/records";
import { type Played, START } from "../../../platform/rules/rules";
import { NotLoaded } from "../../../ui/widgets/Notice";
import { fieldsOf, lineOf, studiedIn } from "../public/address";
import type { Player } from "../public/studied";
import { Damaged, Refused } from "../Refused";
import { RecordsPage } from "../records/RecordsPage";
import { ReviewScreen } from "./ReviewScreen";

export function ServerReview({ id }: { id: string }): VNode {
  const tournament = new URLSearchParams(query.value).get("tournament");
  const loading = useLoad(() =>
    Promise.all([fetchGame(id), tournament ? fetchBoard(tournament, id).catch(() => null) : null]),
  );
  const [game, board] = loading.data ?? [];
  // Which way up the board goes depends on who is looking.
  if (!game || me.value === undefined) return <NotLoaded {...loading} />;
  if (!game.outcome) {
    const { live, liveCause } = studyText().review;
    return (
      <Refused
        text={live}
        cause={liveCause}
        href={addresses.game(id)}
        action={studyText().toGame}
      />
    );
  }
  const played = { start: START, moves: game.moves };
  if (game.moves.length === 0) return <NoMoves game={played} />;
  const { outcome } = game;
  const playerOf = (side: Side): Player => ({ ...game[side], alias: board?.[side] });
  const [soldiers, t3rminators] = [playerOf("soldiers"), playerOf("t3rminators")];
  const result = { ...outcome, winner: outcome.winner ?? null };
  return <ReviewScreen game={{ ...played, players: { soldiers, t3rminators }, result }} />;
}

export function AddressReview(): VNode {
  const fields = new URLSearchParams(query.value);
  if (!fields.has("position") && !fields.has("moves")) return <RecordsPage />;
  const line = readLine(fields.get("position") ?? START, fields.get("moves") ?? "");
  if (line.fault) return <Damaged line={line} fault={line.fault} addressOf={addresses.reviewOf} />;
  if (line.moves.length === 0) return <NoMoves game={line} />;
  const game = studiedIn(fields, line);
  return <ReviewScreen key={addresses.reviewOf(fieldsOf(game))} game={game} />;
}

function NoMoves({ game }: { game: Played }): VNode {
  const href = addresses.analysisOf(lineOf(game));
  return (
    <Refused text={studyText().review.noMoves} href={href} action={studyText().analysis.title} />
  );
}
