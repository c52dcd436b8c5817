/** The finesse drills. */

export interface Drill {
  /** Its record is stored under it, and its words are in the catalogue under `drill-ID`. */
  readonly id: string;
  readonly shapes: readonly string[];
}

export const DRILLS: readonly Drill[] = [
  { id: "all", shapes: [..."TIOLJSZ"] },
  { id: "o", shapes: ["O"] },
  { id: "i", shapes: ["I"] },
  { id: "sz", shapes: ["S", "Z"] },
  { id: "tlj", shapes: ["T", "L", "J"] },
];
