import { expect, test } from "vitest";
import { startGif } from "./gif";

const SIZE = 32;
const noise = (seed) =>
  Uint8ClampedArray.from({ length: 4 * SIZE * SIZE }, (_, at) => ((at * at + seed) * seed) % 251);

/** The hundredths of a second in each frame's control block. */
function delaysOf(bytes) {
  const text = Buffer.from(bytes).toString("hex");
  return [...text.matchAll(/21f90405(..)007f00/g)].map(([, delay]) => Number.parseInt(delay, 16));
}

test("a frame that changes nothing weighs next to nothing", () => {
  const sizeOf = (...seeds) => {
    const gif = startGif(SIZE, noise(1));
    for (const seed of seeds) gif.add(noise(seed), 50, Infinity);
    return gif.finish().length;
  };
  expect(sizeOf(1, 1) - sizeOf(1)).toBeLessThan((sizeOf(1, 2) - sizeOf(1)) / 4);
});

test("a frame over the budget is left out, and the next has its time", () => {
  const gif = startGif(SIZE, noise(1));
  gif.add(noise(1), 50, 100);
  gif.add(noise(2), 30, 100);
  gif.add(noise(3), 40, Infinity);
  expect(delaysOf(gif.finish())).toEqual([5, 7]);
});
