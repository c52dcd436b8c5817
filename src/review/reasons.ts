/** Why one placement is worse than another. The words are in the catalogue, under `reason-KIND`. */
import type { Rules } from "../sim/rules.ts";
import { paysForSpins } from "./aims.ts";
import type { Alternative, Candidate } from "./compare.ts";
import { type Appraisal, type Harm, harmOf } from "./appraisal.ts";

export const REASON_KINDS = [
  "covers",
  "leaves-covered",
  "buries",
  "height",
  "shaft",
  "bumps",
  "spoils-slot",
  "spends-t",
  "misses-spin",
  "misses-slot",
  "misses-rows",
  "misses-layers",
  "misses-burst",
  "misses-chain",
  "breaks-chain",
  "shorter-chain",
  "next-piece",
  "next-clear",
] as const;

export interface Reason {
  readonly kind: typeof REASON_KINDS[number];
  /** Of cells, rows, fruit or steps, as suits the kind. */
  readonly count: number;
}

/** Where the boards differ by less than this share of the loss, the rest comes with the piece after. */
const TELLING_SHARE = 0.3;

function missed(rules: Rules, { plan, appraisal: played }: Candidate, better: Appraisal): Reason | undefined {
  if (paysForSpins(rules) && better.spinRows > played.spinRows) {
    return { kind: plan.piece.shape === "T" ? "spends-t" : "misses-spin", count: better.spinRows };
  }
  if (better.firedSteps > Math.max(1, played.firedSteps)) return { kind: "misses-chain", count: better.firedSteps };
  if (better.fruit > played.fruit) return { kind: "misses-burst", count: better.fruit };
  if (better.rows > played.rows) {
    return { kind: rules.size.depth > 1 ? "misses-layers" : "misses-rows", count: better.rows };
  }
  if (better.laidSteps > played.laidSteps) return { kind: "shorter-chain", count: better.laidSteps };
  if (paysForSpins(rules) && (better.slotRows ?? 0) > (played.slotRows ?? 0)) {
    return { kind: "misses-slot", count: better.slotRows! };
  }
}

function harmed(rules: Rules, part: keyof Harm, before: Appraisal, played: Appraisal): Reason {
  if (part === "brokenChain") return { kind: "breaks-chain", count: before.laidSteps };
  if (part !== "gaps") {
    return { kind: ({ burden: "buries", height: "height", shafts: "shaft", bumps: "bumps" } as const)[part], count: 0 };
  }
  if (paysForSpins(rules) && before.slotRows && played.slotRows === undefined) {
    return { kind: "spoils-slot", count: before.slotRows };
  }
  const count = played.coveredCells - before.coveredCells;
  return count > 0 || played.gaps > before.gaps
    ? { kind: "covers", count: Math.max(1, count) }
    : { kind: "leaves-covered", count: 0 };
}

export function reasonFor(rules: Rules, before: Appraisal, played: Candidate, alternative: Alternative): Reason {
  const { appraisal: better, lead, harmSaved } = alternative;
  const { appraisal } = played, excess = (part: keyof Harm): number => appraisal[part] - better[part];
  const [worst] = (["gaps", "brokenChain", "height", "shafts", "burden", "bumps"] as const)
    .toSorted((a, b) => excess(b) - excess(a));
  const gainMissed = better.gain - appraisal.gain;
  if (harmOf(appraisal) - harmOf(better) + gainMissed < TELLING_SHARE * lead) {
    return { kind: harmSaved > lead / 2 ? "next-piece" : "next-clear", count: 0 };
  }
  return (gainMissed > excess(worst) ? missed(rules, played, better) : undefined) ??
    harmed(rules, worst, before, appraisal);
}
