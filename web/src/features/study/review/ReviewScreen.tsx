// A game's review: first the moments that mattered, and then the whole of it.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { runningGame } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import type { Side } from "../../../platform/geometry";
import { addresses } from "../../../platform/navigation/addresses";
import { query } from "../../../platform/navigation/router";
import { sideIn } from "../public/address";
import { ownSide, readersSide, type Studied } from "../public/studied";
import { Refused } from "../Refused";
import { FullReview } from "./FullReview";
import { MomentScreen } from "./MomentScreen";
import { usePractice } from "./practice";
import { Review } from "./review";
import "./review.css";

export function ReviewScreen({ game }: { game: Studied }): VNode | null {
  // Whose moments they are depends on who is looking.
  if (me.value === undefined) return null;
  if (runningGame.value) {
    const { noHelp, toGame } = studyText();
    return <Refused text={noHelp} href={addresses.game(runningGame.value)} action={toGame} />;
  }
  const player = readersSide(game.players, me.value?.name);
  return <Stages key={player} game={game} player={player} />;
}

function Stages({ game, player }: { game: Studied; player: Side | null }): VNode {
  const review = useModel(() => new Review(game, player));
  const fields = new URLSearchParams(query.value);
  const own = ownSide(game, me.value?.name, fields.get("player") === me.value?.id);
  const bottom = sideIn(fields) ?? player ?? "soldiers";
  const practice = usePractice(review, game, own);
  const index = review.momentShown.value;
  return index === null ? (
    <FullReview {...{ review, game, player, own, bottom, practice }} />
  ) : (
    <MomentScreen {...{ review, game, index, own, bottom }} />
  );
}
