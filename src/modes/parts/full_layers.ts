/** Clearing by full rows or layers alone. */
import type { Marks, Rules } from "../../sim/rules.ts";
import { fullLayers, layerSize, type Well } from "../../sim/well.ts";

export function markFullLayers(well: Well): Marks {
  const layers = fullLayers(well);
  const size = layerSize(well);
  return { cells: layers.flatMap((y) => Array.from({ length: size }, (_, i) => y * size + i)), layers, runs: [] };
}

export type ClearingRules = Pick<Rules, "fruits" | "mark" | "award" | "levelsGained">;

interface LayerScoring {
  /** For one, two, three and four layers together, at level 1. */
  readonly points: readonly number[];
  readonly eachFurther: number;
  readonly layersPerLevel: number;
}

export function layerClearing({ points, eachFurther, layersPerLevel }: LayerScoring): ClearingRules {
  return {
    fruits: "",
    mark: markFullLayers,
    award(player, { marks }) {
      const listed = Math.min(marks.layers.length, points.length);
      const base = points[listed - 1] + (marks.layers.length - listed) * eachFurther;
      return { points: base * player.level, attack: 0 };
    },
    levelsGained: (player) => player.lines / layersPerLevel,
  };
}
