// The part of the board that a touch changes, and how a touch will change it.

import { type Pieces, type Point, pointBetween, type Side } from "../../platform/geometry";

export interface Scene {
  pieces: Pieces;
  bottom: Side;
  selected: Point | undefined;
  lit: readonly Point[];
  nudges: number;
}

/** The pieces that may move now, each with the points that it can land on next. */
export interface Ways {
  capture: boolean;
  from: Partial<Record<Point, readonly Point[]>>;
}

/** The scene after a touch that picks a piece or lands it. Undefined for any other touch. */
export function sceneAfter(scene: Scene, ways: Ways, touched: Point): Scene | undefined {
  const { selected } = scene;
  if (selected && ways.from[selected]?.includes(touched)) {
    const { [selected]: side, ...others } = scene.pieces;
    const pieces: Partial<Record<Point, Side>> = { ...others, [touched]: side };
    const jumped = ways.capture && pointBetween(selected, touched);
    if (jumped) delete pieces[jumped];
    return { ...scene, pieces, selected: undefined, lit: [], nudges: 0 };
  }
  const lit = ways.from[touched];
  return lit && touched !== selected ? { ...scene, selected: touched, lit, nudges: 0 } : undefined;
}
