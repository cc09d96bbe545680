// Draws a scene's pieces and lights, and changes only the elements that differ from the last one.

import { type Sprite, track } from "./animation";
import { type Place, type Point, placeOf, styleAt } from "./geometry";
import type { Scene } from "./scene";

export interface Drag {
  from: Point;
  place: Place;
}

/** How one element looks. */
interface Spot {
  classes: string;
  style: string;
  /** A piece's picture. A new `hop` makes it anew, which starts its animation again. */
  token?: { classes: string; hop: Point | undefined };
}

export type Painter = (scene: Scene, drag: Drag | null) => void;

export function createPainter(layer: HTMLElement): Painter {
  const drawn = new Map<string, { element: HTMLElement; spot: Spot }>();
  let sprites: readonly Sprite[] = [];

  return (scene, drag) => {
    sprites = track(sprites, scene.pieces);
    const spots = new Map([...marksOf(scene), ...piecesOf(sprites, scene, drag)]);
    for (const [key, { element }] of drawn) {
      if (spots.has(key)) continue;
      element.remove();
      drawn.delete(key);
    }
    for (const [key, spot] of spots) {
      const before = drawn.get(key);
      const element = before?.element ?? layer.appendChild(document.createElement("div"));
      update(element, before?.spot, spot);
      drawn.set(key, { element, spot });
    }
  };
}

function update(element: HTMLElement, before: Spot | undefined, spot: Spot): void {
  if (spot.classes !== before?.classes) element.className = spot.classes;
  if (spot.style !== before?.style) element.style.cssText = spot.style;
  if (spot.token && (!before || (spot.token.hop && spot.token.hop !== before.token?.hop))) {
    const token = document.createElement("i");
    token.className = spot.token.classes;
    element.replaceChildren(token);
  }
}

function marksOf({ pieces, bottom, selected, lit, nudges }: Scene): [string, Spot][] {
  const mark = (point: Point, classes: string): [string, Spot] => [
    `${classes} ${point} ${nudges}`,
    { classes: `spot ${classes}`, style: styleAt(placeOf(point, bottom)) },
  ];
  const lights = lit.map((point) => {
    const nudged = nudges > 0 && (pieces[point] || selected);
    return mark(point, `light ${pieces[point] ? "around" : "landing"}${nudged ? " nudged" : ""}`);
  });
  return selected ? [mark(selected, "halo selected"), ...lights] : lights;
}

function piecesOf(sprites: readonly Sprite[], scene: Scene, drag: Drag | null): [string, Spot][] {
  return sprites.map(({ id, side, point, motion }) => {
    const held = point === scene.selected && motion !== "taken";
    const dragged = held && drag?.from === point;
    const spot = {
      classes: `spot piece ${motion}${held ? " held" : ""}${dragged ? " dragged" : ""}`,
      style: styleAt(dragged ? drag.place : placeOf(point, scene.bottom)),
      token: { classes: `token ${side}`, hop: motion === "jumped" ? point : undefined },
    };
    return [`piece ${id}`, spot];
  });
}
