import { MODES } from "../modes/list.ts";
import type { Mode, Option } from "../modes/mode.ts";
import { ENGLISH as say } from "../text/english.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";

function rangeOf(option: Option): string {
  if ("choices" in option) return option.choices.join(", ");
  return `${option.min} to ${option.max}${option.zero ? `; 0 is ${option.zero}` : ""}`;
}

function described({ id, options }: Mode): unknown {
  const labelled = Object.entries(options).map((
    [name, { labelKey, ...rest }],
  ) => [name, { label: say(labelKey), ...rest }]);
  return { id, title: say(`mode-${id}`), blurb: say(`mode-${id}.blurb`), options: Object.fromEntries(labelled) };
}

export function main({ flags }: Arguments): void {
  if (flags.json) return void print(JSON.stringify(MODES.map(described)));
  for (const { id, options } of MODES) {
    print(`${id.padEnd(10)}${say(`mode-${id}.blurb`)}`);
    for (const [name, option] of Object.entries(options)) {
      print(`  ${`${name}=${option.default}`.padEnd(18)}${say(option.labelKey)}: ${rangeOf(option)}`);
    }
  }
}
