// Draws any moment of a clip: hops, pieces that pop and fly to a heap, a growing count, confetti.
//
// Its colours are flat and little of it moves at once, which is what keeps a GIF small.

import { shareText } from "virtual:text/share";
import type { Hop } from "../../../domain/game/hops";
import { loadArt, Pen, rasterised, type Spot, squareCanvas } from "../../../domain/share/pen";
import {
  drawFooter,
  drawGround,
  drawPieces,
  FESTIVE,
  INK,
  type Layout,
  PIECE,
  posterArt,
  spotOf,
} from "../../../domain/share/poster";
import { t } from "../../../platform/language/catalogue";
import { opponentOf } from "../../../platform/rules/rules";
import { pieceOf } from "../../../ui/board/theme";
import { pictureOf } from "../../../ui/faces/art";
import { CLIP_SIZE, type Clip, FINALE } from "./clip";
import { drawPlayer } from "./picture";
import type { Story } from "./story";

const UNIT = 50;
const TOKEN = PIECE * UNIT;
const COLUMN = { x: 372, width: 196 };
const COUNT: Spot = [COLUMN.x, 222];
const HEAP_FOOT = 396;
const HEAP_TOKEN = 32;
/** How far through its hop a jump strikes the piece under it. */
const STRIKE = 0.5;
const CONFETTI = 26;

/** Draws the moment `time` of a clip, as `Shot` counts it. */
export type Film = (time: number) => CanvasRenderingContext2D;

/** Gives the way to show a clip on any canvas. */
export async function loadFilm(clip: Clip, story: Story): Promise<(on: HTMLCanvasElement) => Film> {
  const { count, side } = clip;
  const caption = count ? shareText().took({ count }) : story.headline;
  const text = JSON.stringify([story, caption, t().site.name, t().digits("0123456789")]);
  const art = await loadArt([...posterArt(), ...Object.values(story.players).map(pictureOf)], text);
  const layout = { x: 138, y: 211, unit: UNIT, bottom: story.bottom };

  const backdrop = squareCanvas(CLIP_SIZE);
  const still = new Pen(backdrop, art);
  still.band(0, "#1a1c52");
  if (count) drawRays(still);
  drawGround(still, layout);
  drawFooter(still, "");
  if (count) drawPlayer(still, story.players[side], [COLUMN.x, 48], 68, 0.45);
  else {
    drawPlayer(still, story.players[opponentOf(story.bottom)], [COLUMN.x, 62], 84, 0.45);
    drawPlayer(still, story.players[story.bottom], [COLUMN.x, 306], 84, 0.45);
    still.text(caption, { ...COLUMN, y: 218, size: 40, colour: INK.gold });
  }

  const sprites = rasterised(art, 2 * TOKEN);
  return (canvas) => {
    const pen = new Pen(canvas, sprites);
    return (time) => {
      pen.context.drawImage(backdrop, 0, 0);
      drawMoment(pen, layout, clip, time);
      if (count && time >= clip.hops.length) {
        pen.text(caption, { ...COLUMN, y: 322, size: 23, colour: INK.white });
        drawConfetti(pen, (time - clip.hops.length) / FINALE);
      }
      return pen.context;
    };
  };
}

function drawRays(pen: Pen): void {
  for (let ray = 0; ray < 12; ray++) {
    const edges = [0, 0.5].map((edge) => around(COUNT, ((ray + edge) * Math.PI) / 6, 600));
    pen.shape([COUNT, ...edges], 1, "#23256a");
  }
}

function drawMoment(pen: Pen, layout: Layout, { hops, count }: Clip, time: number): void {
  const now = Math.min(Math.floor(time), hops.length - 1);
  const hop = hops[now] as Hop;
  const progress = Math.min(time - now, 1);
  const ground = between(spotOf(layout, hop.from), spotOf(layout, hop.to), eased(progress));

  const chain = hop.taken ? hops.slice(hops.length - count, now + 1) : [hop];
  const trail = [...chain.map(({ from }) => spotOf(layout, from)), ground];
  if (hop.taken && (progress > 0 || chain.length > 1)) {
    pen.line(trail, 11, "#e8731a");
    pen.line(trail, 5, "#fff0b8");
  } else if (progress > 0) pen.line(trail, 9, "#4a9dff");

  const standing = { ...hop.pieces };
  delete standing[hop.from];
  if (hop.taken && progress >= STRIKE) delete standing[hop.taken];
  drawPieces(pen, layout, standing);

  const struck = hops.flatMap(({ taken, side }, index) => {
    const age = time - index - STRIKE;
    return taken && age >= 0 ? [{ at: spotOf(layout, taken), side: opponentOf(side), age }] : [];
  });
  if (count) drawCount(pen, struck.length, struck.at(-1)?.age ?? 1);
  for (const [index, { at, side, age }] of struck.entries()) {
    drawPop(pen, at, age, index);
    const flight = Math.min(age / 1.2, 1);
    const [x, y] = between(at, heapSpot(index, count), flight);
    const size = TOKEN + (HEAP_TOKEN - TOKEN) * flight;
    const turn = flight * (2 * Math.PI + (index % 2 ? 0.45 : -0.35));
    pen.image(pieceOf(side), x, y - 70 * arch(flight), size, { turn });
  }

  const height = arch(progress) * (hop.taken ? 1 : 0.25);
  if (time >= hops.length - count) pen.ring(...ground, TOKEN + 4, 3, INK.white);
  const [x, y] = ground;
  const size = TOKEN * (1 + 0.55 * height);
  pen.image(pieceOf(hop.side), x, Math.max(y - 22 * height, size / 2), size);
}

/** A burst where a piece stood. Each of a chain's is larger than the last. */
function drawPop(pen: Pen, at: Spot, age: number, index: number): void {
  const life = age / 0.8;
  if (life >= 1) return;
  const reach = (30 + 4 * Math.min(index, 5)) * (0.6 + life);
  if (life < 0.4) pen.star(at, 2 * reach + 16, INK.white, { rays: 8, waist: 0.55 });
  for (let spark = 0; spark < 7; spark++) {
    const spot = around(at, index + (spark * 2 * Math.PI) / 7, reach);
    pen.star(spot, 20 * (1 - life) + 2, spark % 2 ? INK.white : INK.gold);
  }
}

/** The count swells at each capture, and stays a little larger. */
function drawCount(pen: Pen, count: number, age: number): void {
  const swell = 1 + 0.28 * Math.max(0, 1 - age / 0.45);
  const size = count ? (92 + 8 * Math.min(count, 6)) * swell : 84;
  const rays = { rays: 12, waist: 0.78, turn: count * 0.13 };
  pen.star([COUNT[0], COUNT[1] + 4], size, "#e8731a", rays);
  pen.star(COUNT, size, INK.gold, rays);
  pen.text(count ? t().game.times({ count }) : "?", {
    x: COLUMN.x,
    y: COUNT[1] + 0.15 * size,
    width: 0.66 * size,
    size: 0.5 * size,
    colour: INK.night,
  });
}

/** It is thrown from behind the count, and has gone when `life` reaches 1. */
function drawConfetti(pen: Pen, life: number): void {
  if (life >= 1) return;
  for (let scrap = 0; scrap < CONFETTI; scrap++) {
    // The golden angle spreads them evenly with no pattern to be seen.
    const reach = 70 + (70 + ((scrap * 53) % 190)) * (1 - (1 - life) ** 3);
    const [x, y] = around(COUNT, scrap * 2.4, reach);
    const spot: Spot = [x, y + 90 * life ** 2];
    const ends = [spot, around(spot, scrap + 9 * life, 7)];
    pen.line(ends, 7 * Math.min(1, 4 * (1 - life)), FESTIVE[scrap % FESTIVE.length] as string);
  }
}

/** The heap fills from its foot, each row shorter than the one under it. */
function heapSpot(index: number, count: number): Spot {
  let width = count <= 5 ? count : Math.ceil((count + 3) / 3) + 1;
  let [place, row] = [index, 0];
  for (; place >= width; row++) place -= width--;
  const gap = count <= 5 ? 34 : 24;
  return [COLUMN.x + (place - (width - 1) / 2) * gap, HEAP_FOOT - (count <= 5 ? 24 : 21 * row)];
}

function between([x, y]: Spot, [toX, toY]: Spot, share: number): Spot {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

function around([x, y]: Spot, angle: number, reach: number): Spot {
  return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Rises from 0 to 1 and falls again. */
function arch(share: number): number {
  return 4 * share * (1 - share);
}
