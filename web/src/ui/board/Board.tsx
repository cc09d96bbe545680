// The board widget. It knows no rules: it draws what it is given and reports what was touched.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Pieces,
  type Point,
  placeOf,
  type Side,
  styleAt,
  type View,
} from "../../platform/geometry";
import { type Arrow, Arrows, Coordinates, Ground, StillPieces } from "./Drawing";
import { type Controls, createInput } from "./input";
import { Points } from "./Points";
import { Stage } from "./stage";
import "./board.css";

export interface Marks {
  /** The path of the latest move. */
  trail?: readonly Point[];
  /** Where that move took pieces. */
  taken?: readonly Point[];
  selected?: Point | undefined;
  /** Pieces to pick and points to land on. */
  lit?: readonly Point[];
  /** Points that a hint draws attention to. */
  hinted?: readonly Point[];
  /** Each change to a number above 0 draws the eye to what must be touched next. */
  nudges?: number;
  arrows?: readonly Arrow[];
}

interface BoardProps {
  label: string;
  pieces: Pieces;
  marks?: Marks;
  bottom?: Side;
  view?: View;
  /** Whether files and ranks are labelled. The ranks need a little room on the left. */
  labelled?: boolean;
  /** Without them the board takes no touch. */
  controls?: Controls | undefined;
  children?: ComponentChildren;
}

export function Board(props: BoardProps): VNode {
  const { label, pieces, marks = {}, bottom = "soldiers", view = "whole", controls } = props;
  const { trail = [], taken = [], lit = [], hinted = [], nudges = 0, selected, arrows } = marks;
  const figure = useRef<HTMLElement>(null);
  const [, redraw] = useState({});
  const stage = useMemo(() => new Stage(() => redraw({})), []);
  const input = useMemo(() => createInput(stage), []);
  const last = trail.at(-1);
  const at = (point: Point): string => styleAt(placeOf(point, bottom));

  useLayoutEffect(() => stage.show({ pieces, bottom, selected, lit, nudges }, controls));
  useLayoutEffect(() => followWidth(figure.current as HTMLElement), []);

  return (
    <figure ref={figure} class={`board ${view} ${controls ? "played-on" : ""}`} aria-label={label}>
      <Ground view={view} bottom={bottom} trail={trail} taken={taken} />
      {props.labelled && <Coordinates bottom={bottom} />}
      {last && (
        <div
          key={`last ${last}`}
          class={`spot halo ${taken.length ? "hot" : ""}`}
          style={at(last)}
        />
      )}
      {hinted.map((point) => (
        <div key={`hint ${point}`} class="spot hinted" style={at(point)} />
      ))}
      <div key="stage" ref={stage.attach} class="layer stage" />
      {arrows && <Arrows view={view} bottom={bottom} arrows={arrows} />}
      {controls && <Points {...{ pieces, bottom, selected, lit, hinted, controls, input }} />}
      {props.children}
    </figure>
  );
}

type PictureProps = Pick<BoardProps, "label" | "pieces" | "view"> & Pick<Marks, "arrows">;

/** A board on which nothing moves. It needs no script, so it can be drawn at build time. */
export function Picture({ label, pieces, view = "whole", arrows }: PictureProps): VNode {
  return (
    <figure class={`board ${view}`} aria-label={label}>
      <Ground view={view} bottom="soldiers" trail={[]} taken={[]} />
      <StillPieces view={view} pieces={pieces} />
      {arrows && <Arrows view={view} bottom="soldiers" arrows={arrows} />}
    </figure>
  );
}

/** Keeps `--percent` at a hundredth of the board's width. The oldest browsers have no `cqw`. */
function followWidth(board: HTMLElement): () => void {
  const observer = new ResizeObserver(([entry]) => {
    if (entry) board.style.setProperty("--percent", `${entry.contentRect.width / 100}px`);
  });
  observer.observe(board);
  return () => observer.disconnect();
}
