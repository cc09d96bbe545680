// Who was ahead at each turn. A finger or the keys pick a turn from it.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import type { Reviewed } from "../../../platform/rules/calls";
import { chances } from "../wording";
import type { Review } from "./review";

/** A tap this near a mark means it, since a turn may be narrower than a finger. */
const SNAP_PX = 12;

export function Graph({ review }: { review: Review }): VNode {
  const { playback } = review;
  const findings = review.findings.value;
  const [turn, last] = [playback.turn.value, playback.latest.value];
  const known = findings.flatMap((found, at) => (found ? [{ at, y: heightOf(found) }] : []));
  const curve = known.map(({ at, y }) => `${at},${y}`).join(" ");
  const percent = review.percent.value;
  const words = studyText().review;

  function pick(event: PointerEvent, snapPx: number): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const touched = ((event.clientX - left) / width) * last;
    const [nearest] = review.marks.value
      .map((marked) => marked.turn)
      .filter((at) => Math.abs(at - touched) * (width / last) < snapPx)
      .sort((one, other) => Math.abs(one - touched) - Math.abs(other - touched));
    review.show(nearest ?? Math.round(touched));
    playback.skip();
  }

  function press(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pick(event, SNAP_PX);
  }

  function slide(event: PointerEvent): void {
    const held = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    if (held) pick(event, SNAP_PX / 2);
  }

  return (
    <div class="review-graph">
      <div class="plot" onPointerDown={press} onPointerMove={slide}>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
          <linearGradient id="review-sides" gradientUnits="userSpaceOnUse" x2="0" y2="1">
            <stop offset="0.5" class="soldiers" />
            <stop offset="0.5" class="t3rminators" />
          </linearGradient>
          <path class="level" d={`M0 .5H${last}`} />
          <polygon class="ahead" points={`${known[0]?.at ?? last},.5 ${curve} ${last},.5`} />
          <polyline class="curve" points={curve} />
        </svg>
        <i class="token soldiers" />
        <i class="token t3rminators" />
        <span class="cursor" style={{ "--x": turn / last }} />
        {review.marks.value.map(({ turn: at, mark }) => (
          <span
            key={at}
            class={`dot ${mark}`}
            style={{ "--x": at / last, "--y": heightOf(findings[at] as Reviewed) }}
          />
        ))}
        {/* The browser's own slider, unseen, serves keyboards and screen readers. */}
        <input
          type="range"
          max={last}
          value={turn}
          aria-label={words.graph}
          aria-valuetext={words.place({ turn, total: last })}
          onInput={({ currentTarget }) => review.show(currentTarget.valueAsNumber)}
        />
      </div>
      {!review.done.value && !review.job.failed.value && (
        <p class="progress" role="progressbar" aria-label={words.title} aria-valuenow={percent}>
          {words.progress({ percent })}
        </p>
      )}
    </div>
  );
}

/** From 0 at the top, where the Soldiers win, to 1. */
function heightOf({ evaluation }: Reviewed): number {
  return Number(((1 - chances(evaluation)) / 2).toFixed(3));
}
