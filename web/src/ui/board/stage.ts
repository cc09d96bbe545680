// What the board shows. A touch shows in its own frame, and the rest of the screen hears after it.

import type { Point } from "../../platform/geometry";
import type { Controls } from "./input";
import { createPainter, type Drag, type Painter } from "./painter";
import { type Scene, sceneAfter } from "./scene";

/** A hidden page has no frames, and its touch must still be reported. */
const LONGEST_WAIT_MS = 200;

export class Stage {
  scene: Scene = { pieces: {}, bottom: "soldiers", selected: undefined, lit: [], nudges: 0 };
  private controls: Controls | undefined;
  private paint: Painter | undefined;
  private drag: Drag | null = null;
  /** A touch that has been drawn, and not yet reported. */
  private unreported: Point | undefined;

  /** `redraw` asks the board's owner for its scene again, which `show` then gets. */
  constructor(private readonly redraw: () => void) {}

  readonly attach = (layer: HTMLElement | null): void => {
    this.paint = layer ? createPainter(layer) : undefined;
  };

  /** Draws the owner's scene, unless the owner has yet to hear of the latest touch. */
  show(scene: Scene, controls: Controls | undefined): void {
    this.controls = controls;
    if (!this.unreported) this.draw(scene);
  }

  showDrag(drag: Drag | null): void {
    if (drag === this.drag) return;
    this.drag = drag;
    this.draw(this.scene);
  }

  /** Draws a touch now and reports it after the frame. False if `Ways` can't tell what it does. */
  showTouch(point: Point): boolean {
    const ways = this.reportTo()?.ways?.peek();
    const scene = ways && sceneAfter(this.scene, ways, point);
    if (!scene) return false;
    this.draw(scene);
    this.unreported = point;
    afterFrame(() => this.reportTo());
    return true;
  }

  /** The board's controls, once they have been told of every earlier touch. */
  reportTo(): Controls | undefined {
    const point = this.unreported;
    if (point) {
      this.unreported = undefined;
      this.controls?.tap(point);
      // The owner has the last word, even if it took no notice.
      this.redraw();
    }
    return this.controls;
  }

  private draw(scene: Scene): void {
    this.scene = scene;
    this.paint?.(scene, this.drag);
  }
}

function afterFrame(then: () => void): void {
  const timer = setTimeout(then, LONGEST_WAIT_MS);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(then);
  });
}
