/** `deno task measure-journey [GARDEN...]`: prints each bot's stars on each stage, and fails if the order is wrong. */
import { GARDENS } from "../../src/journey/gardens.ts";
import { faultsInOrder, meansByStrength, meansByThird, starsByStrength } from "./difficulty.ts";

const STRENGTHS = [1, 2, 3, 4, 5];
const TRIES = 4;

function print(name: string, values: readonly number[]): void {
  console.log(name.padEnd(20), values.map((value) => value.toFixed(2)).join("  "));
}

for (const { id, stages } of GARDENS.filter(({ id }) => Deno.args.length === 0 || Deno.args.includes(id))) {
  const table = stages.map((stage) => {
    const row = starsByStrength(stage, STRENGTHS, TRIES);
    print(`  ${stage.id}`, row);
    return row;
  });
  print(`${id}, by bot`, meansByStrength(table));
  print(`${id}, by third`, meansByThird(table));
  const unpassed = stages.filter((_, i) => table[i].every((stars) => stars === 0)).map(({ id }) =>
    `no bot passes ${id}`
  );
  for (const fault of [...faultsInOrder(table), ...unpassed]) {
    console.log(`FAULT in ${id}: ${fault}`);
    Deno.exitCode = 1;
  }
}
