/** "Old Stones": a steady walk in D minor. */
import { CHIME, GUITAR, KALIMBA, MARIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "Dm    | D5  -   A4  D5  F5  -   E5  D5",
  "C     | E5  -   C5  -   G4  -   .   C5",
  "Bb    | D5  -   F5  D5  Bb4 -   C5  D5",
  "Am    | C5  -   A4  -   E4  -   .   .",
  "Gm    | G4  Bb4 D5  -   G5  -   F5  D5",
  "F     | F5  -   C5  -   A4  -   C5  F5",
];

const QUESTION = [
  ...OPENING,
  "Gm    | G5  -   D5  Bb4 G4  -   Bb4 D5",
  "Am    | E5  -   -   -   A4  -   .   .",
];

const ANSWER = [
  ...OPENING,
  "Gm Am | D5  Bb4 G4  Bb4 A4  -   C5  E5",
  "Dm    | D5  -   -   -   .   .   .   .",
];

const OVER_THE_WALL = [
  "F     | A5  -   -   G5  F5  -   C5  -",
  "C     | G5  -   -   F5  E5  -   C5  -",
  "Dm    | F5  -   -   E5  D5  -   A4  -",
  "Am    | C5  D5  E5  -   -   -   .   .",
  "Bb    | F5  -   -   G5  F5  -   D5  -",
  "F     | C5  -   -   D5  C5  -   A4  -",
  "Gm    | Bb4 -   D5  -   G5  -   F5  -",
  "Am    | E5  -   C5  -   A4  -   C5  -",
];

const WALK: Groove = { bass: "1 - 5 - 1 - 5 -", chords: ". x . x . x . x", drums: "D s b s d s b s" };
const MARCH: Groove = { bass: "1 - 8 5 1 - 3 5", chords: "x . x x . x . x", drums: "Ds s Bw s ds d Bw s" };
const REST: Groove = { bass: "1 - - - 5 - - -", chords: "1 3 2 3 1 3 2 3", drums: "d . s . w . s ." };

export const STONES: Tune = {
  beatsPerMinute: 120,
  swing: 0.5,
  chordsOn: GUITAR,
  fill: "D s b s d w Wb w",
  sections: [
    { bars: QUESTION, lead: MARIMBA, groove: WALK },
    { bars: ANSWER, lead: MARIMBA, groove: WALK },
    { bars: OVER_THE_WALL, lead: KALIMBA, groove: MARCH },
    { bars: ANSWER, lead: MARIMBA, groove: MARCH },
    { bars: OVER_THE_WALL, lead: CHIME, groove: REST },
    { bars: ANSWER, lead: KALIMBA, groove: WALK },
  ],
};
