// Makes a clip into a GIF, and plays it on the page. It is fetched only when one is asked for.

import { squareCanvas } from "../../../domain/share/pen";
import { sleep } from "../../../platform/api/timing";
import { CLIP_SIZE, type Clip, type Shot, shotsOf } from "./clip";
import { type Film, loadFilm } from "./film";
import { startGif } from "./gif";
import type { Story } from "./story";

/** After so long at work, the page gets a turn to draw and to take a touch. */
const STRETCH_MS = 40;
/** A crowded board loses a few frames to stay within this. The last frame comes on top of it. */
const BUDGET_BYTES = 460_000;
/** The first frame is whole, and weighs about as much as so many of the others. */
const FIRST_FRAMES_WORTH = 10;

export async function makeAnimation(
  canvas: HTMLCanvasElement,
  clip: Clip,
  story: Story,
  stop: AbortSignal,
): Promise<File> {
  const filmOn = await loadFilm(clip, story);
  const shots = shotsOf(clip);
  // Playing it meanwhile would make a slow phone draw everything twice.
  const preview = filmOn(canvas);
  preview(0);

  const film = filmOn(squareCanvas(CLIP_SIZE));
  const pixelsAt = (time: number): Uint8ClampedArray =>
    film(time).getImageData(0, 0, CLIP_SIZE, CLIP_SIZE).data;
  // Just after the last hop, every colour is on show.
  const gif = startGif(CLIP_SIZE, pixelsAt(clip.hops.length + 0.2));
  let rested = performance.now();
  for (const [index, { time, ms }] of shots.entries()) {
    const share = (index + FIRST_FRAMES_WORTH) / (shots.length + FIRST_FRAMES_WORTH);
    gif.add(pixelsAt(time), ms, index === shots.length - 1 ? Infinity : BUDGET_BYTES * share);
    if (performance.now() - rested < STRETCH_MS) continue;
    await sleep(0);
    stop.throwIfAborted();
    rested = performance.now();
  }
  void play(preview, shots, stop);
  return new File([gif.finish()], "sholo-guti.gif", { type: "image/gif" });
}

/** With reduced motion it plays once, since it was asked for, and then rests. */
async function play(film: Film, shots: Shot[], stop: AbortSignal): Promise<void> {
  do {
    for (const { time, ms } of shots) {
      if (stop.aborted) return;
      film(time);
      await sleep(ms);
    }
  } while (!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
