// Every sound, synthesised on the spot, and the switch that mutes them.

import { signal } from "@preact/signals";
import { recall, remember } from "../storage/storage";

/** A pitch in semitones above middle C, when it starts, and how long it rings, in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const tune = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [pitch, index * gap, length]);

const after = (wait: number, notes: Note[]): Note[] =>
  notes.map(([pitch, start, length]) => [pitch, start + wait, length]);

const SOUNDS = {
  step: tune(0.012, 0.09, 7, -5),
  jump: tune(0.07, 0.2, 0, 12),
  refused: tune(0.11, 0.12, -8, -10),
  hurry: tune(0.16, 0.1, 21, 21, 21),
  paired: tune(0.13, 0.6, 7, 12, 19),
  called: tune(0.09, 0.25, 12, 16),
  won: tune(0.12, 0.8, 0, 4, 7, 12, 16),
  // It answers `won`, as the result's card arrives.
  fanfare: [...after(0.7, tune(0.11, 0.2, 19, 19, 19)), ...after(1.1, tune(0.02, 1.3, 16, 19, 24))],
  lost: tune(0.22, 0.7, 3, 0, -5),
  drawn: tune(0.2, 0.6, 7, 7),
  abandoned: tune(0, 0.5, 0),
};

export const muted = signal(recall("muted") === "true");

export function toggleMuted(): void {
  muted.value = !muted.value;
  remember("muted", String(muted.value));
}

let audio: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched. */
export function enableSoundOnTouch(): void {
  function enable(): void {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  }
  addEventListener("pointerup", enable, { capture: true });
  addEventListener("keydown", enable, { capture: true });
}

export function playSound(name: keyof typeof SOUNDS, semitonesUp = 0): void {
  if (!audio || muted.peek()) return;
  for (const [pitch, start, length] of SOUNDS[name]) {
    strike(audio, 261.63 * 2 ** ((pitch + semitonesUp) / 12), audio.currentTime + start, length);
  }
}

/** A sharp attack and a quick decay, like a mallet on wood. */
function strike(context: AudioContext, frequency: number, at: number, length: number): void {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(0.25, at + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}
