// Every sound with its vibration, and the switch that mutes both.

import { rememberedSwitch } from "../storage/remembered";
import { bell, drum, flute, type Instrument, knock, pluck } from "./instruments";

/** Notes on one instrument: when the first starts, the gap between them, and how long each rings. */
type Phrase = [Instrument, start: number, gap: number, length: number, pitches: number[]];

interface Sound {
  phrases: Phrase[];
  /** Milliseconds on, off, on and so forth. */
  buzz?: number[];
}

/** A chain climbs Bhupali's five notes, which sound well in any number. */
const CLIMB = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

/** A piece lands when its slide ends, and is jumped over half-way through the hop. */
const STEP: Sound = { phrases: [[knock, 0.1, 0, 0.11, [4]]] };

function jump(count: number): Sound {
  const notes = CLIMB.slice(0, Math.min(count, CLIMB.length - 1) + 1);
  return {
    phrases: [
      [drum, 0.1, 0.09, 0.26, count < 3 ? [-12] : [-12, -7]],
      [pluck, 0.1, 0.06, 0.45, notes.slice(-2)],
      [bell, 0.22, 0.05, 0.7, notes.slice(2).slice(-2)],
      [knock, 0.29, 0, 0.08, [7]],
    ],
    buzz: [0, 100, 12 + 10 * Math.min(count, 6)],
  };
}

const SOUNDS = {
  refused: { phrases: [[knock, 0, 0.11, 0.14, [-5, -7]]] },
  hurry: { phrases: [[knock, 0, 0.16, 0.1, [19, 16, 19]]], buzz: [30, 130, 30] },
  paired: { phrases: [[bell, 0, 0.13, 1, [7, 12, 19]]] },
  called: { phrases: [[pluck, 0, 0.09, 0.35, [12, 16]]] },
  /** A gong, for the capture that ends a game. */
  last: {
    phrases: [
      [drum, 0.12, 0, 0.7, [-17]],
      [bell, 0.12, 0, 2.2, [-5, 2]],
    ],
    buzz: [0, 100, 220],
  },
  won: {
    phrases: [
      [pluck, 0.2, 0.11, 0.6, [0, 4, 7, 12, 16]],
      [bell, 0.64, 0, 1, [24]],
    ],
  },
  /** It answers `won`, as the result's card arrives. */
  fanfare: {
    phrases: [
      [drum, 0.8, 0.12, 0.25, [-12, -5, -5, -12, -5, -5, -12]],
      [flute, 0.8, 0.18, 0.4, [19, 21, 19, 21]],
      [flute, 1.52, 0, 1.4, [24, 16]],
      [bell, 1.52, 0.07, 1.4, [24, 28, 31]],
    ],
    buzz: [0, 800, 50, 310, 50, 310, 160],
  },
  // It falls, and then turns up at the end.
  lost: { phrases: [[flute, 0.45, 0.3, 0.9, [16, 14, 9, 12]]] },
  drawn: { phrases: [[bell, 0.3, 0.25, 1, [7, 7]]] },
  abandoned: { phrases: [[pluck, 0, 0, 0.6, [0]]] },
} satisfies Record<string, Sound>;

export const muted = rememberedSwitch("muted");

let audio: AudioContext | undefined;
let speaker: AudioNode | undefined;

/** Browsers let a page make sound only once it has been touched. */
export function enableSoundOnTouch(): void {
  function enable(): void {
    if (!audio) {
      audio = new AudioContext();
      // Several instruments at once would crackle.
      speaker = new DynamicsCompressorNode(audio, { threshold: -12, knee: 8 });
      speaker.connect(audio.destination);
    }
    if (audio.state !== "running") void audio.resume();
  }
  addEventListener("pointerup", enable, { capture: true });
  addEventListener("keydown", enable, { capture: true });
}

export function playSound(name: keyof typeof SOUNDS): void {
  play(SOUNDS[name]);
}

/** A step, or the latest of a chain's jumps. Each jump is higher and fuller than the last. */
export function playMove(jumps: number): void {
  play(jumps > 0 ? jump(jumps) : STEP);
}

function play({ phrases, buzz }: Sound): void {
  if (!speaker || muted.peek()) return;
  const now = speaker.context.currentTime;
  for (const [instrument, start, gap, length, pitches] of phrases) {
    for (const [index, pitch] of pitches.entries()) {
      instrument(speaker, now + start + index * gap, pitch, length);
    }
  }
  if (buzz && !matchMedia("(prefers-reduced-motion: reduce)").matches) navigator.vibrate?.(buzz);
}
