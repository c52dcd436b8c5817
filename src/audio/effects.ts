/** What each cue sounds like. */
import type { Cue, CueName } from "./cues.ts";
import { BRUSH, BUBBLE, CHIME, DRUM, GUITAR, KALIMBA, MARIMBA, RUSTLE, WHISTLE, WOODBLOCK } from "./instruments.ts";
import { framesIn, type Instrument, lengthOf, mixInto, type Note, renderNote } from "./synth.ts";

interface Stroke extends Omit<Note, "pitch"> {
  /** Of the scale: 0 is middle C, and 5 is an octave up. */
  readonly degree: number;
  readonly atS: number;
  readonly gain: number;
}

/** C major's five-note scale, which lies within the key of every tune. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 60;
/** Any higher would be shrill. */
export const HIGHEST_STEP = 10;

function pitchOf(degree: number): number {
  const octave = Math.floor(degree / SCALE.length);
  return MIDDLE_C + 12 * octave + SCALE[degree - octave * SCALE.length];
}

/** Strikes the degrees one after another. */
function run(instrument: Instrument, gain: number, degrees: number[], gapS = 0, fromS = 0): Stroke[] {
  return degrees.map((degree, i) => ({ instrument, degree, gain, atS: fromS + i * gapS }));
}

function damped(heldS: number, strokes: Stroke[]): Stroke[] {
  return strokes.map((stroke) => ({ ...stroke, heldS }));
}

/** What happens most often is quietest and shortest. */
const EFFECTS: Record<CueName, Stroke[]> = {
  shift: run(WOODBLOCK, 0.09, [8]),
  softDrop: run(WOODBLOCK, 0.05, [3]),
  turn: run(BUBBLE, 0.11, [7]),
  refused: run(WOODBLOCK, 0.11, [-1, -2], 0.05),
  hold: [...run(RUSTLE, 0.04, [13]), ...damped(0.12, run(KALIMBA, 0.12, [8, 5], 0.06))],
  drop: [...run(DRUM, 0.24, [-7]), ...run(BRUSH, 0.08, [10])],
  lock: [...run(WOODBLOCK, 0.15, [0]), ...run(DRUM, 0.1, [-3])],
  mark: [...run(BUBBLE, 0.06, [0]), ...damped(0.1, run(KALIMBA, 0.1, [3], 0, 0.04))],
  clear: [...run(BUBBLE, 0.1, [5]), ...run(MARIMBA, 0.27, [5]), ...run(CHIME, 0.09, [8], 0, 0.07)],
  bigClear: [...run(MARIMBA, 0.2, [0, 3, 5, 7], 0.05), ...run(CHIME, 0.13, [8, 10], 0.08, 0.2)],
  spin: run(BUBBLE, 0.13, [5, 8, 6, 9, 11], 0.035),
  backToBack: run(CHIME, 0.09, [13, 13], 0.1, 0.3),
  emptied: run(CHIME, 0.1, [5, 7, 8, 10, 12, 13, 15], 0.07, 0.3),
  level: [...run(KALIMBA, 0.16, [3, 5, 7, 8], 0.09, 0.2), ...run(CHIME, 0.15, [10], 0, 0.6)],
  attack: [...run(WHISTLE, 0.13, [7]), ...run(RUSTLE, 0.05, [11])],
  garbage: [...run(DRUM, 0.24, [-7, -6, -4], 0.07), ...run(RUSTLE, 0.08, [-2])],
  win: [
    ...run(MARIMBA, 0.22, [3, 5, 7, 6, 8, 9], 0.11, 0.15),
    ...run(GUITAR, 0.11, [-5, -2, 2, 5], 0.025, 0.9),
    ...run(CHIME, 0.2, [10], 0, 0.92),
  ],
  lose: [...run(MARIMBA, 0.22, [7, 5, 4, 2], 0.2, 0.15), ...run(GUITAR, 0.13, [-6, -3, 0, 4], 0.04, 1)],
  menuMove: damped(0.06, run(MARIMBA, 0.13, [8])),
  menuChoose: damped(0.25, run(MARIMBA, 0.18, [5, 8], 0.07)),
  menuBack: damped(0.2, run(MARIMBA, 0.16, [5, 3], 0.07)),
  count: damped(0.3, run(MARIMBA, 0.26, [3])),
  go: [...run(MARIMBA, 0.15, [5, 7, 8], 0.012), ...run(CHIME, 0.12, [10])],
  pause: damped(0.3, run(KALIMBA, 0.15, [7, 4], 0.1)),
  record: [...run(CHIME, 0.14, [5, 8, 7, 10, 9, 12, 13], 0.1), ...run(GUITAR, 0.1, [0, 3, 7], 0.03, 0.6)],
};

export const CUE_NAMES = Object.keys(EFFECTS) as CueName[];

export function stepOf({ step = 1 }: Cue): number {
  return Math.max(1, Math.min(step, HIGHEST_STEP));
}

/** One channel, before panning. */
export function renderEffect(cue: Cue): Float32Array<ArrayBuffer> {
  const strokes = EFFECTS[cue.name].map((stroke) => ({ ...stroke, pitch: pitchOf(stroke.degree + stepOf(cue) - 1) }));
  const samples = new Float32Array(Math.max(...strokes.map((stroke) => framesIn(stroke.atS) + lengthOf(stroke))));
  for (const stroke of strokes) mixInto(samples, framesIn(stroke.atS), renderNote(stroke), stroke.gain);
  return samples;
}
