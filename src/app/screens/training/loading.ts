/** The way into a trainer. */
import { deferred } from "../deferred.ts";

export const { load: loadTrainers, screen: trainerScreen } = deferred(() => import("./trainers.ts"));
