/** The outlook for a box: a learned worth for each measure of the stack, and for each small pattern in its surface. */
import { bitLength } from "../bits.ts";
import type { Outlook, Site } from "./outlook.ts";
import { shortlist } from "./shortlist.ts";
import { slidSpots } from "./slides.ts";
import { lockStamp, resting, type Spot, spotsOn } from "./stamps.ts";
import { blankSurvey, MEASURE_COUNT, MEASURES, type Survey, surveyStack } from "./survey.ts";

export interface ReliefWeights {
  readonly measures: Readonly<Record<keyof typeof MEASURES, number>>;
  readonly patterns: readonly number[];
}

/** How many spots are judged in full. */
export const JUDGED_NOW = 48;
const JUDGED_NEXT = 16;
/** With this many layers clear under the ceiling, a small box is in no danger, and fewer will do. */
const ROOMY = { layers: 7, columns: 25, share: 3 / 8 };

function fewOf(site: Site, spots: Spot[], most: number): Spot[] {
  const { stack, ceiling } = site;
  const isRoomy = stack.length <= ROOMY.columns && stack.every((cells) => bitLength(cells) + ROOMY.layers <= ceiling);
  return shortlist(site, spots, isRoomy ? most * ROOMY.share : most);
}

/** The measures' weights, and then the patterns'. */
export function vectorOf({ measures, patterns }: ReliefWeights): Float64Array {
  return Float64Array.from([
    ...Object.keys(MEASURES).map((name) => measures[name as keyof typeof MEASURES]),
    ...patterns,
  ]);
}

export function valueOfSurvey({ amounts, patterns }: Survey, vector: Float64Array): number {
  let value = 0;
  for (let i = 0; i < MEASURE_COUNT; i++) value += vector[i] * amounts[i];
  for (let i = 0; i < patterns.length; i++) value += vector[MEASURE_COUNT + patterns[i]];
  return value;
}

/** It serves one size of box. */
export function reliefOutlook(vector: Float64Array): Outlook {
  let survey: Survey | undefined;
  return {
    spotsNow: (site, stamps) =>
      fewOf(site, spotsOn(site.footprint, site.stack, stamps, site.ceiling, resting), JUDGED_NOW),
    spotsNext: (site, stamps) => fewOf(site, slidSpots(site, stamps), JUDGED_NEXT),
    worthOf: () => 0,
    valuesOf(site, spots): number[] {
      const after: Site = { ...site, stack: site.stack.slice() }, into = survey ??= blankSurvey(site);
      return spots.map((spot) => {
        lockStamp(site.footprint, site.stack, spot, after.stack);
        surveyStack(after, into);
        return valueOfSurvey(into, vector);
      });
    },
  };
}
