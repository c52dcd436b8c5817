import { BOX } from "./box.ts";
import { CAN } from "./can.ts";
import { CLASSIC } from "./classic.ts";
import { DIG } from "./dig.ts";
import { FRUIT } from "./fruit.ts";
import { HARVEST } from "./harvest.ts";
import { MARATHON } from "./marathon.ts";
import type { Mode } from "./mode.ts";
import { ORCHARD } from "./orchard.ts";
import { SPRINT } from "./sprint.ts";
import { ULTRA } from "./ultra.ts";
import { VERSUS } from "./versus.ts";

/** Every mode, in menu order. */
export const MODES: readonly Mode[] = [
  FRUIT,
  CLASSIC,
  BOX,
  CAN,
  ORCHARD,
  MARATHON,
  SPRINT,
  ULTRA,
  DIG,
  HARVEST,
  VERSUS,
];
