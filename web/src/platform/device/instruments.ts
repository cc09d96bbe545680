// The instruments, synthesised on the spot, so that no sound has to be fetched.

/** Plays into `out` at a time. A pitch is in semitones above middle C, and a length in seconds. */
export type Instrument = (out: AudioNode, at: number, pitch: number, length: number) => void;

function hertz(pitch: number): number {
  return 261.63 * 2 ** (pitch / 12);
}

/** A volume that rises to its peak and dies away. */
function swell(out: AudioNode, at: number, length: number, peak: number, rise = 0.003): GainNode {
  const volume = new GainNode(out.context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(peak, at + rise);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  volume.connect(out);
  return volume;
}

function tone(
  out: AudioNode,
  at: number,
  length: number,
  frequency: number,
  type: OscillatorType = "sine",
): AudioParam {
  const wave = new OscillatorNode(out.context, { type, frequency });
  wave.connect(out);
  wave.start(at);
  wave.stop(at + length);
  wave.frequency.setValueAtTime(frequency, at);
  return wave.frequency;
}

let noise: AudioBuffer | undefined;

/** The rush of a blow, around one frequency. */
function hiss(out: AudioNode, at: number, length: number, frequency: number): void {
  if (!noise) {
    noise = out.context.createBuffer(1, 8192, out.context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  const source = new AudioBufferSourceNode(out.context, { buffer: noise, loop: true });
  source.connect(new BiquadFilterNode(out.context, { type: "bandpass", frequency })).connect(out);
  source.start(at);
  source.stop(at + length);
}

/** A piece put down on wood. */
export const knock: Instrument = (out, at, pitch, length) => {
  hiss(swell(out, at, 0.035, 0.7), at, 0.035, 5 * hertz(pitch));
  tone(swell(out, at, length, 0.4), at, length, hertz(pitch));
  tone(swell(out, at, length / 2, 0.2), at, length, 2.76 * hertz(pitch));
};

/** A dhol. A phone's speaker cannot play its lowest tone, so a triangle's overtones stand in. */
export const drum: Instrument = (out, at, pitch, length) => {
  hiss(swell(out, at, 0.07, 0.6), at, 0.07, 900);
  const skin = tone(swell(out, at, length, 0.6), at, length, 2 * hertz(pitch), "triangle");
  skin.exponentialRampToValueAtTime(hertz(pitch), at + 0.07);
};

/** Metal, whose overtones are not in tune with its note. */
export const bell: Instrument = (out, at, pitch, length) => {
  [1, 2.76, 5.4].forEach((ratio, index) => {
    const ring = length / (1 + index / 2);
    tone(swell(out, at, ring, 0.2 / (1 + index)), at, ring, ratio * hertz(pitch));
  });
};

/** An ektara's string, which slides up to its note and grows duller as it fades. */
export const pluck: Instrument = (out, at, pitch, length) => {
  const body = new BiquadFilterNode(out.context, { type: "lowpass", Q: 4 });
  body.frequency.setValueAtTime(9 * hertz(pitch), at);
  body.frequency.exponentialRampToValueAtTime(1.5 * hertz(pitch), at + length);
  body.connect(swell(out, at, length, 0.24));
  const string = tone(body, at, length, hertz(pitch - 0.7), "sawtooth");
  string.exponentialRampToValueAtTime(hertz(pitch), at + 0.04);
};

/** A bamboo flute, with its breath. */
export const flute: Instrument = (out, at, pitch, length) => {
  hiss(swell(out, at, length / 2, 0.06, 0.04), at, length, 3 * hertz(pitch));
  const air = tone(swell(out, at, length, 0.3, 0.06), at, length, hertz(pitch - 0.5), "triangle");
  air.exponentialRampToValueAtTime(hertz(pitch), at + 0.1);
};
