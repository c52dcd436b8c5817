/** "Up the Ladder": a swung stroll in F major. */
import { CHIME, GUITAR, KALIMBA, MARIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "F     | A4  C5  .   A4  D5  C5  .   .",
  "Am    | E5  .   C5  A4  -   -   .   G4",
  "Bb    | F4  G4  .   F4  D5  -   Bb4 D5",
  "C     | C5  -   G4  -   -   .   .   G4",
  "F     | A4  C5  .   A4  D5  C5  .   F5",
  "Dm    | E5  F5  .   D5  -   A4  .   C5",
];

const QUESTION = [
  ...OPENING,
  "Gm    | Bb4 D5  .   Bb4 A4  -   F4  A4",
  "C     | G4  -   -   -   .   .   .   .",
];

const ANSWER = [
  ...OPENING,
  "Gm C7 | Bb4 D5  .   G4  E4  -   G4  A4",
  "F     | F4  -   -   -   .   .   .   .",
];

const BRIDGE = [
  "Bb    | D5  -   -   F5  -   -   D5  F5",
  "C     | G5  -   -   E5  -   -   C5  -",
  "Am    | C5  -   -   E5  -   -   C5  E5",
  "Dm    | F5  -   -   D5  -   -   A4  -",
  "Gm    | Bb4 -   D5  G5  -   F5  D5  -",
  "Am D7 | C5  -   E5  A5  -   F#5 D5  -",
  "Gm    | G5  F5  .   D5  Bb4 -   A4  Bb4",
  "C7    | C5  -   -   .   E4  F4  G4  G#4",
];

const LULL = [
  "Dm    | D5  -   A4  -   .   F4  G4  A4",
  "Bb    | Bb4 -   F4  -   -   .   .   .",
  "F     | C5  -   A4  -   .   F4  G4  A4",
  "C     | G4  -   E4  -   -   .   .   .",
  "Dm    | D5  -   A4  -   .   F4  G4  A4",
  "Bb    | Bb4 -   D5  -   F5  -   -   E5",
  "G7    | D5  -   B4  -   G4  A4  B4  D5",
  "C7    | E5  -   C5  -   Bb4 -   G4  -",
];

const STROLL: Groove = { bass: "1 - - . 1 - 5 .", chords: ". . x . . . x .", drums: "D s bS s d s bS s" };
const WALK: Groove = { bass: "1 - 3 - 1 - 5 -", chords: "x - . x . . x .", drums: "Ds s bS ws d s BS s" };
const REST: Groove = { bass: "1 - - - - - 5 -", chords: "1 2 3 - . 2 3 -", drums: "d . s . . . w ." };

export const LADDER: Tune = {
  beatsPerMinute: 108,
  swing: 0.6,
  chordsOn: GUITAR,
  fill: "D s bS s d w Wb w",
  sections: [
    { bars: QUESTION, lead: MARIMBA, groove: STROLL },
    { bars: ANSWER, lead: MARIMBA, groove: STROLL },
    { bars: BRIDGE, lead: KALIMBA, groove: WALK },
    { bars: ANSWER, lead: MARIMBA, groove: WALK },
    { bars: LULL, lead: CHIME, groove: REST },
    { bars: ANSWER, lead: KALIMBA, groove: STROLL },
  ],
};
