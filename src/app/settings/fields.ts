/** Each setting's range, from which the settings screen and file follow. Its words are under `setting-NAME`. */
import { BOT_SPEEDS } from "../../bots/strengths.ts";
import type { ChoiceOption, NumberOption, OptionValue } from "../../modes/mode.ts";
import { HANDLING_RANGES } from "../../sim/handling.ts";
import type { Settings } from "./settings.ts";

export type Field = (Omit<NumberOption, "default" | "labelKey"> | Omit<ChoiceOption, "default" | "labelKey">) & {
  /** What the screen offers, where that is not every value in the range. Empty keeps it off the screen. */
  readonly steps?: readonly OptionValue[];
  /** A word that is allowed in place of a number. */
  readonly word?: string;
  readonly unit?: NumberOption["unit"];
};

export type FieldSection = "sound" | "window" | "look" | "racing" | "bots" | "handling";

const TOGGLE: Field = { choices: [false, true] };
const VOLUME: Field = { min: 0, max: 100, steps: Array.from({ length: 11 }, (_, i) => i * 10), unit: "percent" };
const SIDE: Field = { min: 0, max: 8192, steps: [] };

/** Thirds of a 60 Hz frame, which is how players of other games know these times. */
function msSteps(most: number): number[] {
  return Array.from({ length: Math.round(most * 0.18) + 1 }, (_, i) => Math.round(i / 0.18));
}

export const FIELDS: { readonly [S in FieldSection]: Readonly<Record<keyof Settings[S], Field>> } = {
  sound: {
    music: VOLUME,
    effects: VOLUME,
    muted: TOGGLE,
  },
  window: {
    fullScreen: TOGGLE,
    vsync: TOGGLE,
    width: SIDE,
    height: SIDE,
  },
  look: {
    landingOutline: TOGGLE,
    smoothLighting: TOGGLE,
    hollowBricks: TOGGLE,
    patterns: TOGGLE,
    plainTiles: TOGGLE,
    reducedMotion: TOGGLE,
    callouts: TOGGLE,
  },
  racing: {
    countdown: { min: 0, max: 3, steps: [0, 1, 2, 3] },
    ghost: TOGGLE,
  },
  bots: { speed: { choices: BOT_SPEEDS } },
  handling: {
    das: { ...HANDLING_RANGES.das, steps: msSteps(400), unit: "ms" },
    arr: { ...HANDLING_RANGES.arr, steps: msSteps(100), unit: "ms" },
    softFactor: {
      ...HANDLING_RANGES.softFactor,
      word: "instant",
      steps: [2, 5, 6, 10, 15, 20, 30, 40, "instant"],
      unit: "times",
    },
    dasCut: { ...HANDLING_RANGES.dasCut, steps: msSteps(200), unit: "ms" },
    initialTurn: TOGGLE,
    initialHold: TOGGLE,
    softGuard: TOGGLE,
    hardGuard: { ...HANDLING_RANGES.hardGuard, steps: [0, 50, 100, 150, 200, 300], unit: "ms" },
  },
};

export function fieldsOf(section: FieldSection): [name: string, field: Field][] {
  return Object.entries(FIELDS[section]);
}
