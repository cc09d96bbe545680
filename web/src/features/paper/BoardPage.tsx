// A whole set on one sheet: the board, and beside it a strip of pieces that straight cuts part.

import { paperText } from "virtual:text/paper";
import type { VNode } from "preact";
import { POINTS, SIDES, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { inspect, START } from "../../platform/rules/rules";
import { Paper } from "../../ui/widgets/Paper";
import { INK_LINES, pairOf } from "./Diagram";
import { HEXAGON, Piece } from "./Piece";
import { Printable } from "./Printable";

const EACH_SIDE = 16;

export function BoardPage(): VNode {
  const words = paperText().board;
  return (
    <Printable title={words.title} controls={<p class="muted">{words.how}</p>}>
      <Paper class="board-sheet">
        <Board />
        <Strip />
      </Paper>
    </Printable>
  );
}

/** The shape of a point says whose piece starts on it. */
function Board(): VNode {
  const { pieces } = inspect(START);
  return (
    <svg viewBox="-228 -381 456 762" role="img" aria-label={paperText().board.picture}>
      {SIDES.map((side) => (
        <Corners key={side} side={side} />
      ))}
      <path d={INK_LINES} fill="none" stroke="#000" stroke-width="2.4" />
      {POINTS.map((point) => (
        <g key={point} transform={`translate(${pairOf(point)})`}>
          <g fill="#fff" stroke="#000" stroke-width="1.6">
            {pieces[point] === "t3rminators" ? (
              <path d={HEXAGON} transform="scale(.36)" stroke-width="4.5" />
            ) : (
              <circle r={pieces[point] ? 16 : 11} />
            )}
          </g>
          <text y="3.4" font-size="11">
            {point}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** What stands on both hands of a side's triangle, the right way up for its player. */
function Corners({ side }: { side: Side }): VNode {
  return (
    <g transform={side === "soldiers" ? undefined : "rotate(180)"}>
      <g transform="translate(-168 258) scale(.5)">
        <Piece side={side} face />
      </g>
      <text x="-168" y="301" font-size="15" font-weight="700">
        {t().sides[side]}
      </text>
      <g transform="translate(168 258)" fill="none" stroke="#000" stroke-width=".8">
        <circle r="5" />
        {[0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => (
          <g key={degrees} transform={`rotate(${degrees})`}>
            <path d="M0-7c-7-7-5-13 0-19 5 6 7 12 0 19v-12" />
            <circle cx="9" cy="-22" r="1" fill="#000" />
          </g>
        ))}
      </g>
      <text x="168" y="301" font-size="13" font-weight="700">
        {t().site.name}
      </text>
    </g>
  );
}

function Strip(): VNode {
  const rows = Array.from({ length: EACH_SIDE }, (_, row) => 100 * row);
  const cuts = [...rows, 100 * EACH_SIDE].map((y) => `M0 ${y}h200`).join("");
  return (
    <svg viewBox="-2 -2 204 1604" role="img" aria-label={paperText().board.pieces}>
      <path
        d={`${cuts}M0 0v1600M100 0v1600M200 0v1600`}
        stroke="#000"
        stroke-width="1.2"
        stroke-dasharray="6 6.5"
      />
      {SIDES.flatMap((side, column) =>
        rows.map((y) => (
          <g
            key={side + y}
            class={side}
            transform={`translate(${100 * column + 50} ${y + 50}) scale(.94)`}
          >
            <Piece side={side} face />
          </g>
        )),
      )}
    </svg>
  );
}
