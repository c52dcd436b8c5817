/** "At the Gate": slow and sparse, in C major, to be chosen over. */
import { CHIME, GUITAR, KALIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "C     | E5  -   -   G5  -   -   D5  C5",
  "Am    | E5  -   -   -   .   .   A4  C5",
  "F     | A4  -   -   C5  -   -   F5  E5",
  "G     | D5  -   -   -   .   .   G4  B4",
  "Em    | B4  -   -   E5  -   -   G5  -",
  "F     | A5  -   G5  -   F5  -   C5  -",
];

const QUESTION = [
  ...OPENING,
  "Dm    | D5  -   -   F5  -   -   E5  D5",
  "G     | B4  -   -   -   D5  -   .   .",
];

const ANSWER = [
  ...OPENING,
  "Dm G  | F5  -   D5  -   B4  -   D5  -",
  "C     | C5  -   -   -   -   -   .   .",
];

const UP_THE_PATH = [
  "Am    | .   .   C5  E5  A5  -   -   -",
  "Em    | .   .   B4  E5  G5  -   -   -",
  "F     | .   .   A4  C5  F5  -   E5  C5",
  "C     | E5  -   -   -   G4  -   -   -",
  "Dm    | .   .   A4  D5  F5  -   -   -",
  "Am    | .   .   A4  C5  E5  -   -   -",
  "F     | C5  -   A4  -   C5  -   F5  -",
  "G     | D5  -   -   -   -   -   .   .",
];

const STROLL: Groove = { bass: "1 - - - 5 - - -", chords: "1 2 3 - 2 3 2 -", drums: "d . s . . . s ." };
const SWING: Groove = { bass: "1 - - 5 1 - - -", chords: "1 3 x - 1 3 x -", drums: "d . s . b . s w" };

export const GATE: Tune = {
  beatsPerMinute: 84,
  swing: 0.56,
  chordsOn: GUITAR,
  fill: "d . s . b . w s",
  sections: [
    { bars: QUESTION, lead: KALIMBA, groove: STROLL },
    { bars: ANSWER, lead: KALIMBA, groove: STROLL },
    { bars: UP_THE_PATH, lead: CHIME, groove: SWING },
    { bars: ANSWER, lead: KALIMBA, groove: SWING },
  ],
};
