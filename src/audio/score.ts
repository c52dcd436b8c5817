/** The notation that tunes are written in, and its reading into the notes of each eighth. */
import { BASS, BRUSH, DRUM, SHAKER, WOODBLOCK } from "./instruments.ts";
import type { Instrument } from "./synth.ts";

/** Each line is a bar, one word to an eighth: "." is a rest and "-" holds the note before. */
export interface Groove {
  /** 1, 3 and 5 are those notes of the chord, and 8 is the root an octave up. */
  readonly bass: string;
  /** 1 to 3 pick one note of the chord, from the lowest, and x strums them all. */
  readonly chords: string;
  /** Any of d (drum), b (brush), w (woodblock) and s (shaker). A capital is an accent. */
  readonly drums: string;
}

export interface Passage {
  /** Each is its chords, which share the bar evenly, then "|" and the melody: "Gm C | Bb4 - D5 . E5 - - .". */
  readonly bars: readonly string[];
  readonly lead: Instrument;
  readonly groove: Groove;
}

export interface Tune {
  readonly beatsPerMinute: number;
  /** The share of a beat that its first eighth takes: 0.5 is even. */
  readonly swing: number;
  readonly chordsOn: Instrument;
  /** The drums for each section's last bar. */
  readonly fill: string;
  readonly sections: readonly Passage[];
}

export interface ScoredNote {
  readonly part: "melody" | "chords" | "bass" | "drums";
  readonly instrument: Instrument;
  readonly pitch: number;
  readonly gain: number;
  readonly pan: number;
  /** For how many eighths it is held, if it is not left to ring. */
  readonly eighths?: number;
  readonly lateS?: number;
}

interface Chord {
  readonly root: number;
  readonly third: number;
  readonly seventh: boolean;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const LOWEST_BASS = 38;
const LOWEST_CHORD_NOTE = 53;
const STRUM_GAP_S = 0.011;
const ACCENT = 1.6;

const DRUMS: Record<string, Omit<ScoredNote, "part">> = {
  d: { instrument: DRUM, pitch: 36, gain: 0.075, pan: 0 },
  b: { instrument: BRUSH, pitch: 91, gain: 0.036, pan: -0.2 },
  w: { instrument: WOODBLOCK, pitch: 74, gain: 0.036, pan: -0.45 },
  s: { instrument: SHAKER, pitch: 111, gain: 0.018, pan: 0.45 },
};

/** The notes that start in each eighth of the tune. */
export function readScore(tune: Tune): ScoredNote[][] {
  return tune.sections.flatMap(({ bars, lead, groove }) =>
    bars.flatMap((bar, barIndex) => {
      const [chordNames, melody] = bar.split("|").map(words);
      const [bass, chords, drums] = [
        groove.bass,
        groove.chords,
        barIndex === bars.length - 1 ? tune.fill : groove.drums,
      ]
        .map(words);
      if ([bass, chords, drums].some((line) => line.length !== melody.length)) throw new Error(`uneven bar: ${bar}`);
      return melody.map((_, eighth) => {
        const chord = readChord(chordNames[Math.floor(eighth * chordNames.length / melody.length)]);
        return [
          ...melodyNotes(melody, eighth, lead),
          ...bassNotes(bass, eighth, chord),
          ...chordNotes(chords, eighth, chord, tune.chordsOn),
          ...drumNotes(drums[eighth]),
        ];
      });
    })
  );
}

function words(line: string): string[] {
  return line.trim().split(/ +/);
}

/** 0 where no note starts. */
function eighthsHeld(line: string[], eighth: number): number {
  if (line[eighth] === "." || line[eighth] === "-") return 0;
  let held = 1;
  while (line[eighth + held] === "-") held++;
  return held;
}

function semitoneOf(name: string): number {
  return SEMITONES[name[0]] + (name[1] === "#" ? 1 : name[1] === "b" ? -1 : 0);
}

function readChord(name: string): Chord {
  return { root: semitoneOf(name), third: name.includes("m") ? 3 : 4, seventh: name.endsWith("7") };
}

function inOctaveFrom(lowest: number, semitone: number): number {
  return lowest + (semitone - lowest % 12 + 24) % 12;
}

function melodyNotes(line: string[], eighth: number, instrument: Instrument): ScoredNote[] {
  const held = eighthsHeld(line, eighth);
  if (held === 0) return [];
  const pitch = semitoneOf(line[eighth]) + 12 * (Number(line[eighth].at(-1)) + 1);
  // A player leans on the beats and the long notes, and lets each ring a little into the next.
  const gain = eighth % 2 === 0 || held > 1 ? 0.15 : 0.12;
  return [{ part: "melody", instrument, pitch, gain, pan: -0.12, eighths: held + 1 }];
}

function bassNotes(line: string[], eighth: number, { root, third }: Chord): ScoredNote[] {
  const eighths = eighthsHeld(line, eighth);
  if (eighths === 0) return [];
  const intervals: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12 };
  const pitch = inOctaveFrom(LOWEST_BASS, root) + intervals[line[eighth]];
  return [{ part: "bass", instrument: BASS, pitch, gain: 0.1, pan: 0, eighths }];
}

/** Every chord is folded into one octave, so that its notes move little from one chord to the next. */
function chordNotes(line: string[], eighth: number, chord: Chord, instrument: Instrument): ScoredNote[] {
  const held = eighthsHeld(line, eighth);
  if (held === 0) return [];
  const notes = [chord.seventh ? 10 : 0, chord.third, 7]
    .map((interval) => inOctaveFrom(LOWEST_CHORD_NOTE, chord.root + interval))
    .sort((a, b) => a - b)
    .map((pitch) => ({ part: "chords", instrument, pitch, pan: 0.4 } as const));
  if (line[eighth] !== "x") return [{ ...notes[Number(line[eighth]) - 1], gain: 0.07, eighths: held + 1 }];
  return notes.map((note, i) => ({ ...note, gain: 0.048, eighths: held, lateS: i * STRUM_GAP_S }));
}

function drumNotes(word: string): ScoredNote[] {
  return [...word.replace(".", "")].map((letter) => {
    const drum = DRUMS[letter.toLowerCase()];
    return { ...drum, part: "drums", gain: letter in DRUMS ? drum.gain : drum.gain * ACCENT };
  });
}
