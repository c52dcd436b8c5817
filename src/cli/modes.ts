import { MODES } from "../modes/list.ts";
import type { Option } from "../modes/mode.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";

function rangeOf(option: Option): string {
  if ("choices" in option) return option.choices.join(", ");
  return `${option.min} to ${option.max}${option.zero ? `; 0 is ${option.zero}` : ""}`;
}

export function main({ flags }: Arguments): void {
  if (flags.json) {
    return void print(JSON.stringify(MODES.map(({ id, title, blurb, options }) => ({ id, title, blurb, options }))));
  }
  for (const { id, blurb, options } of MODES) {
    print(`${id.padEnd(10)}${blurb}`);
    for (const [name, option] of Object.entries(options)) {
      print(`  ${`${name}=${option.default}`.padEnd(18)}${option.label}: ${rangeOf(option)}`);
    }
  }
}
