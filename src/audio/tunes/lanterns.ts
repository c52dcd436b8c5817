/** "Lanterns": a waltz in G major. */
import { CHIME, GUITAR, KALIMBA, MARIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "G  | B4  -   -   D5  G5  -",
  "Bm | F#5 -   D5  -   B4  -",
  "C  | E5  -   -   D5  C5  E5",
  "G  | D5  -   -   -   .   .",
  "Am | C5  -   -   B4  A4  C5",
  "Em | B4  -   G4  -   E4  G4",
];

const QUESTION = [
  ...OPENING,
  "A7 | A4  -   C#5 -   E5  G5",
  "D  | F#5 -   D5  -   A4  -",
];

const ANSWER = [
  ...OPENING,
  "D7 | A4  -   D5  -   F#4 A4",
  "G  | G4  -   -   -   .   .",
];

const FLUTTER = [
  "Em | .   E5  G5  E5  B4  -",
  "C  | .   E5  G5  E5  C5  -",
  "D  | .   D5  F#5 A5  G5  F#5",
  "G  | G5  -   D5  -   B4  -",
  "Em | .   E5  G5  E5  B4  -",
  "C  | .   E5  G5  A5  G5  E5",
];

const AWAY = [
  ...FLUTTER,
  "Am | C5  -   E5  -   A4  C5",
  "B7 | B4  -   -   -   D#5 -",
];

const HOMEWARD = [
  ...FLUTTER,
  "Cm | Eb5 -   -   D5  C5  -",
  "D7 | D5  -   C5  -   A4  -",
];

const LULL = [
  "C  | G4  -   -   -   E5  -",
  "G  | D5  -   -   -   B4  -",
  "Am | E4  -   -   -   C5  -",
  "Em | B4  -   -   -   G4  -",
  "C  | G4  -   C5  -   E5  -",
  "G  | G5  -   -   F#5 G5  D5",
  "Am | E5  -   C5  -   A4  G4",
  "D7 | F#4 -   A4  -   C5  -",
];

const SWAY: Groove = { bass: "1 - - - . .", chords: ". . x . x .", drums: "d . S . b s" };
const WHIRL: Groove = { bass: "1 - - . 5 -", chords: ". . x x x .", drums: "D s ws s bS s" };
const REST: Groove = { bass: "1 - - - - -", chords: "1 2 3 2 3 -", drums: "d . . . s ." };

export const LANTERNS: Tune = {
  beatsPerMinute: 132,
  swing: 0.53,
  chordsOn: MARIMBA,
  fill: "D s w w Wb s",
  sections: [
    { bars: QUESTION, lead: GUITAR, groove: SWAY },
    { bars: ANSWER, lead: GUITAR, groove: SWAY },
    { bars: AWAY, lead: KALIMBA, groove: WHIRL },
    { bars: HOMEWARD, lead: KALIMBA, groove: WHIRL },
    { bars: ANSWER, lead: GUITAR, groove: SWAY },
    { bars: LULL, lead: CHIME, groove: REST },
    { bars: QUESTION, lead: KALIMBA, groove: WHIRL },
    { bars: ANSWER, lead: GUITAR, groove: WHIRL },
  ],
};
