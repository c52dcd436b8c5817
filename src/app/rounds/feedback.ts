/** Letting what happens in a game be heard and seen. */
import { cuesOf } from "../../audio/cues.ts";
import type { Listener } from "../../match/timeline.ts";
import { isAnimated, isDefeat } from "../../view/show.ts";
import { isOnItsWay } from "../../view/solid/camera.ts";
import type { Shell } from "../screen.ts";
import type { Seat } from "./seats.ts";
import type { Moment } from "./session.ts";

/** Among many, a small board is heard only as it goes out, or the sounds would run together. */
export function feedback(shell: Shell, seats: readonly Seat[]): Listener {
  return (event, match) => {
    const isHeard = seats.length <= 2 || seats[event.seat].large || event.kind === "out" || event.kind === "end";
    for (const cue of isHeard ? cuesOf(event, match) : []) {
      shell.host.sound.play(event.kind === "end" && isDefeat(match, seats) ? { ...cue, name: "lose" } : cue);
    }
    if (event.kind !== "press") shell.redraw();
  };
}

export function isInMotion({ game, match, recent, clockMs }: Moment, seats: readonly Seat[]): boolean {
  return isAnimated({ rules: game.rules, match, recent, nowMs: clockMs }) ||
    seats.some(({ camera }) => isOnItsWay(camera));
}
