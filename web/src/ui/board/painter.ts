// Draws a scene's pieces and lights, and changes only the elements that differ from the last one.

import { type Place, type Point, placeOf, type Side, styleAt } from "../../platform/geometry";
import { type Sprite, track } from "./animation";
import type { Scene } from "./scene";

export interface Drag {
  from: Point;
  place: Place;
}

export type Painter = (scene: Scene, drag: Drag | null) => void;

/** An element on the board, and what it was last given. */
interface Spot {
  element: HTMLElement;
  classes?: string;
  at?: Point | Place;
  bottom?: Side;
}

export function createPainter(layer: HTMLElement): Painter {
  const [paintMarks, paintPieces] = [markPainter(layer), piecePainter(layer)];
  return (scene, drag) => {
    paintMarks(scene);
    paintPieces(scene, drag);
  };
}

/** A mark that is not needed is left blank, since adding or removing an element costs a layout. */
function markPainter(layer: HTMLElement): (scene: Scene) => void {
  const spots: Spot[] = [];
  let nudgesDrawn = 0;

  return ({ pieces, bottom, selected, lit, nudges }) => {
    // New elements start their animation again.
    if (nudges > 0 && nudges !== nudgesDrawn) {
      for (const { element } of spots.splice(0)) element.remove();
    }
    nudgesDrawn = nudges;

    let used = 0;
    function mark(point: Point, classes: string): void {
      spots[used] ??= addSpot(layer);
      update(spots[used++] as Spot, classes, point, bottom);
    }
    if (selected) mark(selected, "spot halo selected");
    for (const point of lit) {
      const nudged = nudges > 0 && (pieces[point] || selected);
      mark(point, `spot light ${pieces[point] ? "around" : "landing"}${nudged ? " nudged" : ""}`);
    }
    for (const spot of spots.slice(used)) update(spot, "spot", spot.at as Point, bottom);
  };
}

function piecePainter(layer: HTMLElement): Painter {
  const spots = new Map<number, Spot>();
  let sprites: readonly Sprite[] = [];

  return ({ pieces, bottom, selected }, drag) => {
    const before = sprites;
    sprites = track(before, pieces);
    for (const { id, motion } of sprites === before ? [] : before) {
      if (motion !== "taken") continue;
      spots.get(id)?.element.remove();
      spots.delete(id);
    }
    for (const { id, side, point, motion } of sprites) {
      const spot = spots.get(id) ?? addSpot(layer);
      // A new picture starts the hop again.
      const hops = motion === "jumped" && sprites !== before;
      if (hops || !spots.has(id)) spot.element.replaceChildren(tokenOf(side));
      spots.set(id, spot);
      const dragged = drag?.from === point && point === selected && motion !== "taken";
      const classes = `spot piece ${motion}${dragged ? " dragged" : ""}`;
      update(spot, classes, dragged ? drag.place : point, bottom);
    }
  };
}

function addSpot(layer: HTMLElement): Spot {
  return { element: layer.appendChild(document.createElement("div")) };
}

function tokenOf(side: Side): HTMLElement {
  return Object.assign(document.createElement("i"), { className: `token ${side}` });
}

function update(spot: Spot, classes: string, at: Point | Place, bottom: Side): void {
  if (classes !== spot.classes) spot.element.className = classes;
  if (at !== spot.at || bottom !== spot.bottom) {
    spot.element.style.cssText = styleAt(typeof at === "string" ? placeOf(at, bottom) : at);
  }
  spot.classes = classes;
  spot.at = at;
  spot.bottom = bottom;
}
