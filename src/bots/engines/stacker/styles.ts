/** Which outlook, and which weights, suit a set of rules. */
import type { Rules } from "../../../sim/rules.ts";
import { plainOutlook, type StackWeights } from "./judge.ts";
import type { Outlook } from "./outlook.ts";
import { prospectOutlook, type ProspectWeights } from "./prospects.ts";
import { reliefOutlook, type ReliefWeights, vectorOf } from "./relief.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

export type StackerStyle = keyof typeof WEIGHTS;
export type StackerWeights = StackWeights | ReliefWeights | ProspectWeights;

const NARROW = 3;
/** From this width on, a layer takes so long to fill that it calls for other weights. */
const WIDE = 8;
/** A well this high has room to give layers up. */
const TALL = 60;

function styleOf({ size, fruits }: Rules): StackerStyle {
  if (size.depth === 1) return fruits ? "flatFruit" : "flat";
  if (fruits) return "solidFruit";
  if (size.height >= TALL) return "can";
  return size.width === NARROW ? "narrowBox" : size.width < WIDE ? "box" : "wideBox";
}

export function stackerWeightsFor(rules: Rules): StackerWeights {
  return WEIGHTS[styleOf(rules)];
}

export function outlookOf(weights: StackerWeights): Outlook {
  if ("patterns" in weights) return reliefOutlook(vectorOf(weights));
  return "delay" in weights ? prospectOutlook(weights) : plainOutlook(weights);
}
