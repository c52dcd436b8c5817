/** Two to eight players under another mode's rules, which this wraps to make their clears attack. */
import type { Rules } from "../sim/rules.ts";
import { BOX } from "./box.ts";
import { CLASSIC } from "./classic.ts";
import { FRUIT } from "./fruit.ts";
import { HARVEST } from "./harvest.ts";
import { MARATHON } from "./marathon.ts";
import {
  type ChoiceOption,
  defineMode,
  type Mode,
  type NumberOption,
  type Option,
  type Options,
  type ValuesOf,
} from "./mode.ts";
import { CUSTOM_OPTIONS, GARBAGE_OPTIONS, garbageRules } from "./parts/custom.ts";
import { KICKS, LEVEL } from "./parts/options.ts";
import { BOX_OPTIONS } from "./parts/solid.ts";

const CLASSIC_HEIGHT = 15;
/** Good players cancel each other's chains for ever, so the floor fills Harvest's well within five minutes. */
const HARVEST_FLOOR = { fromMs: 120_000, everyMs: 12_000 };

/** Each row or layer sends one, and step n of a chain n - 1 more. */
function sendingRows(rules: Rules): Rules {
  return {
    ...rules,
    award: (player, clear) => ({ ...rules.award(player, clear), attack: clear.marks.layers.length + clear.step - 1 }),
  };
}

const RULE_SETS = {
  classic(options: Options): Rules {
    const rules = CLASSIC.rules(options);
    return sendingRows({ ...rules, size: { ...rules.size, height: CLASSIC_HEIGHT }, visibleHeight: CLASSIC_HEIGHT });
  },
  fruit: (options: Options): Rules => sendingRows(FRUIT.rules(options)),
  modern: (options: Options): Rules => ({
    ...MARATHON.rules(options),
    ...garbageRules(options as ValuesOf<typeof GARBAGE_OPTIONS>),
  }),
  box: (options: Options): Rules => sendingRows(BOX.rules(options)),
  harvest: (options: Options): Rules => ({ ...HARVEST.rules(options), risingFloor: HARVEST_FLOOR }),
};

type RuleSet = keyof typeof RULE_SETS;

const RULES: ChoiceOption<RuleSet> = {
  labelKey: "option-rules",
  default: "classic",
  choices: Object.keys(RULE_SETS) as RuleSet[],
};

function handicap(labelKey: string): NumberOption {
  return { labelKey, default: 0, min: 0, max: LEVEL.max, zero: "same" };
}

function under<T extends Option>(sets: readonly RuleSet[], option: T): T {
  return { ...option, matters: (options: Options) => sets.includes(options.rules as RuleSet) };
}

const MODERN_OPTIONS = Object.fromEntries(
  Object.entries({ ...CUSTOM_OPTIONS, ...GARBAGE_OPTIONS }).map(([name, option]) => [name, under(["modern"], option)]),
);

export const VERSUS: Mode = defineMode({
  id: "versus",
  emblem: "Z.J/Z.J/Z.J",
  guide: {
    board: ["J.......ZZ", "JSS...LLTZ", "SSOO..LTTI", "IIOO..LJTI"],
    piece: { shape: "O", pose: { at: [5, 7, 0], orientation: 0 } },
  },
  options: {
    rules: RULES,
    rounds: { labelKey: "option-rounds", default: 2, min: 1, max: 9 },
    level: LEVEL,
    leftLevel: handicap("option-left-level"),
    rightLevel: handicap("option-right-level"),
    kicks: under(["classic", "fruit"], KICKS),
    size: under(["box"], BOX_OPTIONS.size),
    height: under(["box"], BOX_OPTIONS.height),
    bricks: under(["box"], BOX_OPTIONS.bricks),
    ...MODERN_OPTIONS,
  },
  rules: (options) => ({
    ...RULE_SETS[options.rules]({ ...options, goal: 0 }),
    versus: true,
    startLevel: (seat) => [options.leftLevel, options.rightLevel][seat] || options.level,
  }),
});
