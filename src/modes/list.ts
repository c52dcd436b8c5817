import { BOX } from "./box.ts";
import { CAN } from "./can.ts";
import { CLASSIC } from "./classic.ts";
import { DIG } from "./dig.ts";
import { FRUIT } from "./fruit.ts";
import { HARVEST } from "./harvest.ts";
import { MARATHON } from "./marathon.ts";
import { MASTER } from "./master.ts";
import type { Mode } from "./mode.ts";
import { ORCHARD } from "./orchard.ts";
import { SPRINT } from "./sprint.ts";
import { SURVIVAL } from "./survival.ts";
import { ULTRA } from "./ultra.ts";
import { VERSUS } from "./versus.ts";
import { ZEN } from "./zen.ts";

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
  MASTER,
  SURVIVAL,
  ZEN,
  HARVEST,
  VERSUS,
];
