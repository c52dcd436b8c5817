/** The six openers. docs/training.md says how a diagram is read. */

export interface Opener {
  /** Its record is stored under it, and its words are in the catalogue under `opener-ID`. */
  readonly id: string;
  /** The ways to build it, the usual one first. Each shows all its rows, as if none were cleared, the highest first. */
  readonly diagrams: readonly (readonly string[])[];
  /** The rows that each T-spin clears, by the digit that marks its cells. With none, the aim is an empty well. */
  readonly spins: Readonly<Record<string, number>>;
}

// deno-fmt-ignore
export const OPENERS: readonly Opener[] = [
  {
    id: "tki",
    spins: { 1: 2 },
    diagrams: [[
      "...JJJ....",
      "L..ZZJS...",
      "L111ZZSSOO",
      "LL1IIIISOO",
    ], [
      ".......J..",
      "L..ZZ.SJJJ",
      "L111ZZSSOO",
      "LL1IIIISOO",
    ]],
  },
  {
    id: "mko",
    spins: { 2: 2 },
    diagrams: [[
      ".s........",
      "Sss...Z..I",
      "SSs..ZZ..I",
      "JS222ZLOOI",
      "JJJ2LLLOOI",
    ], [
      ".....z....",
      "S...zzZ..I",
      "SS..zZZ..I",
      "JS222ZLOOI",
      "JJJ2LLLOOI",
    ]],
  },
  {
    id: "dt-cannon",
    spins: { 2: 2, 3: 3 },
    diagrams: [[
      "..ll...ss.",
      "...lzzss.i",
      "jj3lTzzooi",
      "j33TTTIooi",
      "j222SSIZZi",
      "OO2SSLIJZZ",
      "OO3LLLIJJJ",
    ], [
      "..ll...ss.",
      "...lzzss.i",
      "jj3lTzzooi",
      "j33TTTIooi",
      "j222ZJILSi",
      "OO2ZZJILSS",
      "OO3ZJJILLS",
    ]],
  },
  {
    id: "albatross",
    spins: { 1: 2, 2: 3 },
    diagrams: [[
      "..ll.z....",
      "...lzz....",
      "jj2lzsiiii",
      "j22ZZssooI",
      "S111ZZJJJI",
      "SS1OOLLLJI",
      "jS2OOLsooI",
    ]],
  },
  {
    id: "hachispin",
    spins: { 1: 1, 2: 3 },
    diagrams: [[
      "jj.....i..",
      "j....ssioo",
      "j2zzssZioo",
      "I22zzZZill",
      "I2JJJZ111l",
      "ILLLJOO1SS",
      "IL...OOSSl",
    ]],
  },
  {
    id: "perfect-clear",
    spins: {},
    diagrams: [[
      "LLL*****SS",
      "LOO****SST",
      "JOO***ZZTT",
      "JJJ****ZZT",
    ]],
  },
];
