/** "The Cider Press": A minor, with the bar split three, three and two. */
import { CHIME, GUITAR, KALIMBA, MARIMBA } from "../instruments.ts";
import type { Groove, Tune } from "../score.ts";

const OPENING = [
  "Am    | E5  -   .   C5  -   .   A4  B4",
  "Am    | C5  E5  .   D5  -   C5  A4  .",
  "D     | F#5 -   .   D5  -   .   A4  B4",
  "D     | D5  F#5 .   E5  -   D5  A4  .",
  "F     | A5  -   .   F5  -   .   C5  D5",
  "C     | E5  G5  .   E5  -   D5  C5  .",
];

const QUESTION = [
  ...OPENING,
  "Dm    | D5  -   .   F5  .   E5  D5  C5",
  "E7    | B4  -   -   G#4 -   -   .   .",
];

const ANSWER = [
  ...OPENING,
  "Dm E7 | D5  .   F5  D5  B4  .   G#4 B4",
  "Am    | A4  -   -   -   .   .   .   .",
];

const BRIDGE = [
  "F     | .   A4  C5  E5  -   -   D5  C5",
  "G     | D5  -   -   B4  -   -   G4  -",
  "Em    | .   G4  B4  D5  -   -   C5  B4",
  "Am    | C5  -   -   A4  -   -   E4  -",
  "Dm    | .   F4  A4  C5  -   -   D5  E5",
  "G7    | F5  -   -   D5  -   -   G5  -",
  "C     | E5  -   -   G5  -   E5  D5  C5",
  "E7    | B4  -   D5  -   G#4 -   B4  D5",
];

const TURN: Groove = { bass: "1 - . 5 - . 1 .", chords: ". . x . . x . x", drums: "Ds s S ws ds s wS s" };
const PRESS: Groove = { bass: "1 - . 1 - . 5 3", chords: "x . x x . x . x", drums: "Ds s bS ws ds s BS ws" };
const REST: Groove = { bass: "1 - - - - - 5 -", chords: "1 2 3 1 2 3 2 -", drums: "d . s w . . s ." };

export const CIDER: Tune = {
  beatsPerMinute: 114,
  swing: 0.5,
  chordsOn: GUITAR,
  fill: "Ds s S W ds w Wb w",
  sections: [
    { bars: QUESTION, lead: KALIMBA, groove: TURN },
    { bars: ANSWER, lead: KALIMBA, groove: TURN },
    { bars: BRIDGE, lead: MARIMBA, groove: PRESS },
    { bars: ANSWER, lead: MARIMBA, groove: TURN },
    { bars: BRIDGE, lead: CHIME, groove: REST },
    { bars: ANSWER, lead: MARIMBA, groove: PRESS },
  ],
};
