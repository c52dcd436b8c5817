/** The band, shared by the music and the effects so that they belong together. */
import type { Instrument } from "./synth.ts";

/** Each row is a frequency ratio, a gain and the seconds that it rings. */
function overtones(...rows: [number, number, number][]): Instrument["tones"] {
  return rows.map(([ratio, gain, ringS]) => ({ ratio, gain, ringS }));
}

/** A marimba's bars are carved to ring two octaves, and three and a third, above their note. */
export const MARIMBA: Instrument = {
  attackS: 0.002,
  tones: overtones([1, 0.85, 1.2], [2, 0.06, 0.5], [4, 0.24, 0.28], [9.9, 0.04, 0.07]),
};

export const KALIMBA: Instrument = {
  attackS: 0.002,
  tones: overtones([1, 0.8, 1.5], [2, 0.16, 0.7], [3, 0.07, 0.4], [5.9, 0.09, 0.1]),
};

export const GUITAR: Instrument = {
  attackS: 0.003,
  tones: overtones([1, 0.62, 1.8], [2, 0.36, 1.1], [3, 0.18, 0.7], [4, 0.07, 0.4], [6, 0.04, 0.2]),
};

/** The first two tones beat slowly, and the note shimmers. */
export const CHIME: Instrument = {
  attackS: 0.003,
  tones: overtones([1, 0.6, 1.6], [1.004, 0.2, 1.6], [2, 0.15, 0.8], [4, 0.06, 0.35]),
};

/** The overtones carry the line on speakers too small for its fundamental. */
export const BASS: Instrument = {
  attackS: 0.008,
  tones: overtones([1, 0.75, 2.6], [2, 0.36, 1.4], [3, 0.14, 0.7], [4, 0.05, 0.35]),
};

export const DRUM: Instrument = {
  attackS: 0.002,
  tones: overtones([1, 0.9, 0.26], [2.3, 0.2, 0.1]),
  slide: { from: 1.9, seconds: 0.05 },
};

export const WOODBLOCK: Instrument = {
  attackS: 0.001,
  tones: overtones([1, 0.8, 0.1], [2.6, 0.25, 0.04]),
  noises: overtones([2, 0.15, 0.025]),
};

export const SHAKER: Instrument = { attackS: 0.012, tones: [], noises: overtones([1, 1, 0.13]) };

export const BRUSH: Instrument = { attackS: 0.005, tones: [], noises: overtones([1, 0.6, 0.2], [2.4, 0.3, 0.15]) };

export const RUSTLE: Instrument = { attackS: 0.05, tones: [], noises: overtones([1, 1.4, 0.4]) };

export const BUBBLE: Instrument = {
  attackS: 0.003,
  tones: overtones([1, 1, 0.16], [2, 0.1, 0.08]),
  slide: { from: 0.6, seconds: 0.04 },
};

export const WHISTLE: Instrument = {
  attackS: 0.03,
  tones: overtones([1, 1, 0.5], [2, 0.12, 0.3]),
  slide: { from: 0.45, seconds: 0.2 },
};
