/** "Under Glass": quick and even, in E minor, with the tune ahead of the beat. */
import { CHIME, KALIMBA, MARIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "Em    | E5  .   B4  E5  -   G5  E5  .",
  "Em    | D5  E5  .   B4  -   .   G4  A4",
  "C     | C5  .   G4  C5  -   E5  C5  .",
  "D     | D5  F#5 .   A5  -   F#5 D5  .",
  "Em    | G5  .   E5  G5  -   B5  G5  .",
  "G     | D5  G5  .   D5  -   .   B4  D5",
];

const QUESTION = [
  ...OPENING,
  "Am    | E5  .   C5  A4  -   C5  E5  .",
  "Bm    | F#5 -   .   D5  -   B4  -   .",
];

const ANSWER = [
  ...OPENING,
  "C D   | E5  .   G5  E5  D5  .   F#5 D5",
  "Em    | E5  -   -   -   .   .   B4  D5",
];

const CLIMB = [
  "Am    | A4  C5  E5  A5  -   -   G5  E5",
  "Bm    | B4  D5  F#5 B5  -   -   A5  F#5",
  "C     | G5  -   E5  -   C5  E5  G5  -",
  "G     | D5  -   -   B4  -   -   .   .",
  "Am    | C5  E5  A5  -   G5  E5  C5  -",
  "Em    | B4  E5  G5  -   F#5 E5  B4  -",
  "C     | C5  .   E5  .   G5  .   A5  G5",
  "D     | F#5 -   D5  -   A4  -   D5  -",
];

const TICK: Groove = { bass: "1 . 1 . 1 . 5 8", chords: "1 3 2 3 1 3 2 3", drums: "Ds s bS s ds s bS s" };
const DRIVE: Groove = { bass: "1 8 1 8 1 8 5 8", chords: "x . . x . . x .", drums: "Ds ws BS s Ds ws BS ds" };
const REST: Groove = { bass: "1 - - - - - 5 -", chords: "1 2 3 2 1 2 3 2", drums: "d . s . . w s ." };

export const GLASS: Tune = {
  beatsPerMinute: 138,
  swing: 0.5,
  chordsOn: MARIMBA,
  fill: "Ds s bS w d w Wb W",
  sections: [
    { bars: QUESTION, lead: KALIMBA, groove: TICK },
    { bars: ANSWER, lead: KALIMBA, groove: TICK },
    { bars: CLIMB, lead: MARIMBA, groove: DRIVE },
    { bars: QUESTION, lead: KALIMBA, groove: DRIVE },
    { bars: ANSWER, lead: MARIMBA, groove: DRIVE },
    { bars: CLIMB, lead: CHIME, groove: REST },
    { bars: ANSWER, lead: KALIMBA, groove: TICK },
  ],
};
