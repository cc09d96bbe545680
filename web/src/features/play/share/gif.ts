// Encodes square frames as a looping GIF, in which each holds only the pixels that have changed.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

const COLOURS = 127;
/** The index that lets the frame before show through. */
const UNCHANGED = COLOURS;
const LEAVE_IN_PLACE = 1;

export interface Gif {
  /**
   * `pixels` are a canvas's: four bytes each. If the file has passed `mostBytes`, the frame is left
   * out, and the next one is shown for that much longer.
   */
  add(pixels: Uint8ClampedArray, ms: number, mostBytes: number): void;
  finish(): Uint8Array<ArrayBuffer>;
}

/** All frames share one palette, which is made from the pixels of `sample`. */
export function startGif(size: number, sample: Uint8ClampedArray): Gif {
  // Finer bins would take several times as long to merge.
  const colours = quantize(sample, COLOURS, { format: "rgb444" });
  const palette = Array.from({ length: COLOURS + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const encoder = GIFEncoder();
  // gifenc's own mapping forgets what it has found at each frame.
  const nearest = new Uint8Array(1 << 15).fill(UNCHANGED);
  const shown = new Uint8Array(size * size).fill(UNCHANGED);
  const changes = new Uint8Array(size * size);
  let before: Uint32Array | undefined;
  let delay = 0;

  function indexOf(pixel: number): number {
    const red = pixel & 255;
    const green = (pixel >> 8) & 255;
    const blue = (pixel >> 16) & 255;
    const bin = ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
    if (nearest[bin] === UNCHANGED) nearest[bin] = nearestColorIndex(colours, [red, green, blue]);
    return nearest[bin] as number;
  }

  return {
    add(pixels, ms, mostBytes) {
      delay += ms;
      if (encoder.bytesView().length > mostBytes) return;
      const [now, last] = [new Uint32Array(pixels.buffer), before];
      changes.fill(UNCHANGED);
      for (let at = 0; at < now.length; at++) {
        if (last && now[at] === last[at]) continue;
        const index = indexOf(now[at] as number);
        if (index !== shown[at]) changes[at] = shown[at] = index;
      }
      encoder.writeFrame(changes, size, size, {
        palette: last ? undefined : palette,
        colorDepth: 7,
        delay,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: LEAVE_IN_PLACE,
      });
      before = now;
      delay = 0;
    },
    finish() {
      encoder.finish();
      return encoder.bytes();
    },
  };
}
