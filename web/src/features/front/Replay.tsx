// A board that plays some moves over and over while it is in view.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Cursor, frameAt, type History, JUMP_MS, nextCursor } from "../../domain/game/frames";
import type { View } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { Board, Picture } from "../../ui/board/Board";
import type { Arrow } from "../../ui/board/Drawing";
import { IconButton } from "../../ui/widgets/Icon";

interface ReplayProps {
  label: string;
  history: History;
  from?: number;
  view?: View;
  /** Drawn on the first frame. */
  arrows?: readonly Arrow[];
}

const MOVE_MS = 1100;
const REST_MS = 2200;
/** It plays while this much of it shows. */
const IN_VIEW = 0.4;

export function Replay({
  label,
  history,
  from = 0,
  view = "whole",
  arrows = [],
}: ReplayProps): VNode {
  const first: Cursor = { turn: from, jumps: 0 };
  const element = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(first);
  const [round, setRound] = useState(0);
  const [inView, setInView] = useState(false);
  // Drawing every board at once would hold up the first screen of a cheap phone.
  const [seen, setSeen] = useState(false);
  const [playing, setPlaying] = useState(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  const animated = history.moves.length > from;
  const atStart = cursor.turn === from && cursor.jumps === 0;

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
        setInView((entries.at(-1)?.intersectionRatio ?? 0) >= IN_VIEW);
      },
      { threshold: [0, IN_VIEW] },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!animated || !playing || !inView) return;
    const atEnd = cursor.turn === history.moves.length;
    const wait = cursor.jumps ? JUMP_MS * 1.4 : atStart || atEnd ? REST_MS : MOVE_MS;
    const timer = setTimeout(() => {
      setCursor(atEnd ? first : nextCursor(history, cursor));
      if (atEnd) setRound(round + 1);
    }, wait);
    return () => clearTimeout(timer);
  }, [cursor, playing, inView]);

  const { pieces, trail, taken } = frameAt(history, cursor);
  return (
    <div ref={element} class="replay">
      {/* A new key sets the pieces back at once, where a slide would look like a move. */}
      {seen ? (
        <Board
          key={round}
          label={label}
          view={view}
          pieces={pieces}
          marks={atStart ? { arrows } : { trail, taken }}
        />
      ) : (
        <Picture label={label} view={view} pieces={pieces} arrows={arrows} />
      )}
      {animated && (
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? t().front.pause({ title: label }) : t().front.resume({ title: label })}
          onClick={() => setPlaying(!playing)}
        />
      )}
    </div>
  );
}
