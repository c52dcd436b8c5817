/** Whether a garden grows harder as it goes, by the stars that bots of rising strength earn in it. */
import type { JourneyStage } from "../../src/journey/stage.ts";
import { attempt } from "./attempt.ts";

const PARTS = ["first", "middle", "last"];

/** A stage's average stars for each strength, weakest first. */
export function starsByStrength(stage: JourneyStage, strengths: readonly number[], tries: number): number[] {
  return strengths.map((strength) =>
    mean(Array.from({ length: tries }, (_, luck) => attempt(stage, strength, luck + 1).stars))
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function meansByStrength(table: readonly number[][]): number[] {
  return table[0].map((_, column) => mean(table.map((row) => row[column])));
}

export function meansByThird(table: readonly number[][]): number[] {
  const length = table.length / PARTS.length;
  return PARTS.map((_, part) => mean(table.slice(part * length, (part + 1) * length).flat()));
}

/** `table` has a row of `starsByStrength` for each stage of a garden, in order. Answers a sentence for each fault. */
export function faultsInOrder(table: readonly number[][]): string[] {
  const strengths = meansByStrength(table), thirds = meansByThird(table);
  return [
    ...strengths.flatMap((stars, i) => stars < strengths[i - 1] ? [`bot ${i + 1} does worse than the one before`] : []),
    ...thirds.flatMap((stars, i) =>
      stars >= thirds[i - 1] ? [`the ${PARTS[i]} third is no harder than the one before`] : []
    ),
    ...table[0][0] < 1 ? ["the weakest bot fails the first stage"] : [],
  ];
}
