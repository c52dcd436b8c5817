/** The way into online play, with its client and the screens of rooms and servers. */
import { deferred } from "../deferred.ts";

export const { load: loadOnline, screen: onlineScreenOf } = deferred(() => import("./entrances.ts"));
