import type { Tune } from "../score.ts";
import { CIDER } from "./cider.ts";
import { GATE } from "./gate.ts";
import { GLASS } from "./glass.ts";
import { LADDER } from "./ladder.ts";
import { LANTERNS } from "./lanterns.ts";
import { STONES } from "./stones.ts";

/** By the names that themes know them by. */
export const TUNES: Readonly<Record<string, Tune>> = {
  ladder: LADDER,
  lanterns: LANTERNS,
  cider: CIDER,
  stones: STONES,
  glass: GLASS,
  gate: GATE,
};
