// The whole of a review: the board, the graph, what is said of the position, and the moves.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { wordPosition } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { MoveList } from "../../../domain/game/MoveList";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go, path, query } from "../../../platform/navigation/router";
import { opponentOf, pathOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { type Arrow, arrowsAlong } from "../../../ui/board/Drawing";
import { PlayerNames } from "../PlayerNames";
import { fieldsSeenFrom } from "../public/address";
import { StudyFrame, Tool } from "../StudyFrame";
import { Comment, type CommentProps } from "./Comment";
import { Graph } from "./Graph";
import { MarkSign } from "./MarkSign";
import type { Review } from "./review";

export function FullReview(props: CommentProps): VNode {
  const { review, game, bottom } = props;
  const fields = new URLSearchParams(query.value);
  const words = studyText().review;

  function flip(): void {
    fields.set("side", opponentOf(bottom));
    go(`${path.value}?${fields}`, "replaceState");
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
            icon="target"
            text={words.moments.title}
            disabled={review.moments.value.length === 0}
            onClick={() => review.showMoment(0)}
          />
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
      <Comment {...props} />
      <ReviewedMoves review={review} />
    </StudyFrame>
  );
}

/** A marked move is shown from the position before it, where it and a better one can be drawn. */
function ReviewedMoves({ review }: { review: Review }): VNode {
  const { history, playback, marks } = review;
  const markAt = new Map(marks.value.map(({ turn, mark }) => [turn, mark]));
  return (
    <MoveList
      history={history.value}
      playback={playback}
      current={review.markShown.value?.turn}
      onChoose={(index) => review.show(markAt.has(index) ? index : index + 1)}
      mark={(index) => {
        const mark = markAt.get(index);
        return mark && <MarkSign mark={mark} />;
      }}
    />
  );
}

function ReviewBoard({ review, bottom }: { review: Review; bottom: Side }): VNode {
  const demonstrated = review.demonstration.frame.value;
  const { pieces, trail, taken } = demonstrated ?? review.playback.frame.value;
  const still = !demonstrated && review.playback.settled.value;
  const arrows = still && review.markShown.value ? arrowsOf(review) : [];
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

/** The best move from here, and the one that was played wherever it differs. */
function arrowsOf({ findings, history, playback }: Review): Arrow[] {
  const best = findings.value[playback.turn.value]?.best;
  const played = history.value.moves[playback.turn.value];
  if (!best || !played) return [];
  const better = arrowsAlong(pathOf(best), "better");
  const differs = (one: Arrow): boolean =>
    !better.some((other) => one.from === other.from && one.to === other.to);
  return [...arrowsAlong(pathOf(played), "mistake").filter(differs), ...better];
}
