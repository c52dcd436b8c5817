import { CLASSIC } from "./classic.ts";
import { FRUIT } from "./fruit.ts";
import type { Mode } from "./mode.ts";

/** Every mode, in menu order. */
export const MODES: readonly Mode[] = [FRUIT, CLASSIC];
