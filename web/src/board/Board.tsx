// The board widget. It knows no rules: it draws what it is given and reports what was touched.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Sprite, track } from "./animation";
import { type Arrow, Arrows, Coordinates, Ground } from "./Drawing";
import {
  HEIGHT,
  type Pieces,
  type Point,
  placeOf,
  type Side,
  styleAt,
  type View,
  WIDTH,
} from "./geometry";
import { type Controls, useInput } from "./input";
import { Points } from "./Points";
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
  /** Without them the board is a picture. */
  controls?: Controls | undefined;
  children?: ComponentChildren;
}

export function Board(props: BoardProps): VNode {
  const { label, pieces, marks = {}, bottom = "soldiers", view = "whole", controls } = props;
  const { trail = [], taken = [], lit = [], hinted = [], nudges = 0, selected, arrows } = marks;
  const sprites = useRef<readonly Sprite[]>([]);
  sprites.current = track(sprites.current, pieces);
  const input = useInput(controls, bottom);
  const drag = input.drag.value;
  const last = trail.at(-1);
  const at = (point: Point): string => styleAt(placeOf(point, bottom));

  return (
    <Frame label={label} view={view}>
      <Ground view={view} bottom={bottom} trail={trail} taken={taken} />
      {props.labelled && <Coordinates bottom={bottom} />}
      {last && <div key={`last ${last}`} class="spot halo" style={at(last)} />}
      {selected && <div class="spot halo selected" style={at(selected)} />}
      {hinted.map((point) => (
        <div key={`hint ${point}`} class="spot hinted" style={at(point)} />
      ))}
      {lit.map((point) => (
        <div
          key={`${point} ${nudges}`}
          class={`spot light ${pieces[point] ? "around" : "landing"} ${nudges && (pieces[point] || selected) ? "nudged" : ""}`}
          style={at(point)}
        />
      ))}
      <div class="layer">
        {sprites.current.map(({ id, side, point, motion }) => {
          const held = point === selected && motion !== "taken";
          const dragged = held && drag?.from === point;
          return (
            <div
              key={id}
              class={`spot piece ${motion} ${held ? "held" : ""} ${dragged ? "dragged" : ""}`}
              style={dragged ? styleAt(drag.place) : at(point)}
            >
              {/* A new key starts the hop again at each jump of a chain. */}
              <i key={point} class={`token ${side}`} />
            </div>
          );
        })}
      </div>
      {arrows && <Arrows view={view} bottom={bottom} arrows={arrows} />}
      {controls && <Points {...{ pieces, bottom, selected, lit, hinted, controls, input }} />}
      {props.children}
    </Frame>
  );
}

type FrameProps = Pick<BoardProps, "label" | "children"> & { view: View };

/** The room that a board takes. Left empty, it keeps the place of one that is drawn later. */
export function Frame({ label, view, children }: FrameProps): VNode {
  return (
    <figure
      class={`board ${view}`}
      aria-label={label}
      style={{ "--width": WIDTH, "--height": HEIGHT[view] }}
    >
      {children}
    </figure>
  );
}
