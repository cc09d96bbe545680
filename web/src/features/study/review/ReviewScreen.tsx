// A game's review: the board, the graph, what is said of the position, and the moves.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { wordPosition } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { MoveList } from "../../../domain/game/MoveList";
import { me } from "../../../domain/player/session";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go, path, query } from "../../../platform/navigation/router";
import { opponentOf, pathOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { type Arrow, arrowsAlong } from "../../../ui/board/Drawing";
import { liveGame } from "../fair-play";
import { PlayerNames } from "../PlayerNames";
import { fieldsSeenFrom, sideIn } from "../public/address";
import { ownSide, readersSide, type Studied } from "../public/studied";
import { Refused } from "../Refused";
import { StudyFrame, Tool } from "../StudyFrame";
import { Comment } from "./Comment";
import { FlawMark } from "./FlawMark";
import { Graph } from "./Graph";
import { Review } from "./review";
import "./review.css";

export function ReviewScreen({ game }: { game: Studied }): VNode {
  const review = useModel(() => new Review(game));
  const fields = new URLSearchParams(query.value);
  const player = readersSide(game.players, me.value?.name);
  const own = ownSide(game, me.value?.name);
  const bottom = sideIn(fields) ?? player ?? "soldiers";
  const words = studyText().review;

  function flip(): void {
    fields.set("side", opponentOf(bottom));
    go(`${path.value}?${fields}`, "replaceState");
  }

  if (liveGame.value) {
    const { noHelp, toGame } = studyText();
    return <Refused text={noHelp} href={addresses.game(liveGame.value)} action={toGame} />;
  }

  const view = { turn: review.playback.turn.value, bottom };
  return (
    <StudyFrame
      title={words.title}
      subtitle={<PlayerNames players={game.players} />}
      board={<ReviewBoard review={review} bottom={bottom} />}
      tools={
        <>
          <Tool icon="flip" text={studyText().flip} onClick={flip} />
          <Tool icon="list" text={words.summary} onClick={review.showSummary} />
          <Tool
            icon="lens"
            text={words.analyse}
            href={addresses.analysisOf(fieldsSeenFrom(game, view))}
          />
          <Tool icon="upload" text={words.another} href={addresses.records} />
        </>
      }
    >
      <Graph review={review} />
      <Comment review={review} game={game} player={player} own={own} bottom={bottom} />
      <ReviewedMoves review={review} />
    </StudyFrame>
  );
}

/** A flawed move is shown from the position before it, where a better one can be drawn. */
function ReviewedMoves({ review }: { review: Review }): VNode {
  const { history, playback, flaws } = review;
  const flawAt = new Map(flaws.value.map(({ turn, flaw }) => [turn, flaw]));
  return (
    <MoveList
      history={history.value}
      playback={playback}
      current={review.flawShown.value?.turn}
      onChoose={(index) => review.show(flawAt.has(index) ? index : index + 1)}
      mark={(index) => {
        const flaw = flawAt.get(index);
        return flaw && <FlawMark flaw={flaw} />;
      }}
    />
  );
}

function ReviewBoard({ review, bottom }: { review: Review; bottom: Side }): VNode {
  const { pieces, trail, taken } = review.playback.frame.value;
  const arrows = review.playback.settled.value && review.flawShown.value ? arrowsOf(review) : [];
  const position = positionAt(review.history.value, review.playback.turn.value);
  return (
    <Board
      label={t().board.label}
      pieces={pieces}
      bottom={bottom}
      // The last move's trail would be a third path among the two that matter.
      marks={arrows.length > 0 ? { arrows } : { trail, taken }}
      labelled
    >
      <p class="unseen">{wordPosition(position)}</p>
    </Board>
  );
}

/** The move that was played from here and the better one, if it was a mistake. */
function arrowsOf({ findings, history, playback }: Review): Arrow[] {
  const found = findings.value[playback.turn.value];
  const played = history.value.moves[playback.turn.value];
  if (!found?.mistake || !found.best || !played) return [];
  const better = arrowsAlong(pathOf(found.best), "better");
  const differs = (one: Arrow): boolean =>
    !better.some((other) => one.from === other.from && one.to === other.to);
  return [...arrowsAlong(pathOf(played), "mistake").filter(differs), ...better];
}
