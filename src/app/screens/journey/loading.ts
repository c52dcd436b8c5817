/** The way into the Journey, with its stages and screens. */
import type { Screen, Shell } from "../../screen.ts";
import { deferred } from "../deferred.ts";

const JOURNEY = deferred(() => import("./map.ts"));

export const loadJourney = JOURNEY.load;

export function journeyScreen(shell: Shell): Screen {
  return JOURNEY.screen(shell, ({ mapScreen }) => mapScreen(shell));
}
