/** The seats of a game on screen. */
import type { Strength } from "../../bots/strengths.ts";
import type { Match } from "../../sim/state.ts";
import type { Say } from "../../text/say.ts";
import { type Camera, createCamera } from "../../view/solid/camera.ts";
import type { Controller } from "../controls/bindings.ts";
import type { Saved } from "../history.ts";
import { createSeatKeys, type SeatKeys } from "./seat_keys.ts";
import { isPerson, type Occupant, occupantsOf, strengthOf } from "./setup.ts";

export interface Seat {
  readonly name: string;
  readonly camera: Camera;
  /** Among many, whether its board is drawn large, and heard. */
  large: boolean;
  /** Where a bot with a character of its own plays it. */
  readonly manner?: Partial<Strength>;
  /** Where a person at this screen plays it. */
  readonly person?: { readonly device: Controller; readonly keys: SeatKeys };
}

function nameOf(say: Say, occupants: readonly Occupant[], seat: number): string {
  const occupant = occupants[seat], alike = occupants.flatMap((other, i) => other === occupant ? [i] : []);
  if (occupant === "recording") return say("name-recording");
  if (occupant === "engine") return toldApart(say, alike.map(() => say("name-engine")), alike.indexOf(seat));
  if (!isPerson(occupant)) {
    const letter = alike.length > 1 && occupants.length > 2 ? [...say("name-bot.letters")][alike.indexOf(seat)] : "";
    return say("name-bot", { strength: String(strengthOf(occupant)), letter });
  }
  if (occupants.filter(isPerson).length === 1) return say("name-you");
  if (occupants.length === 2) return say(seat === 0 ? "name-left" : "name-right");
  return say("name-player", { number: String(seat + 1) });
}

/** Online, two players may have chosen one name. */
function toldApart(say: Say, names: readonly string[], seat: number): string {
  const name = names[seat], earlier = names.slice(0, seat).filter((other) => other === name).length;
  return earlier > 0 ? say("name-again", { name, number: String(earlier + 1) }) : name;
}

export function seatsOf(say: Say, saved: Saved, match: Match): Seat[] {
  const names = saved.game.online?.names;
  // A bare file does not say who was a person, so among many none of its boards stands out.
  const occupants = occupantsOf(saved), known = occupants.length <= 2 || saved.details.bots !== undefined;
  return occupants.map((occupant, seat) => {
    const person = known && isPerson(occupant) ? { device: occupant, keys: createSeatKeys(seat) } : undefined;
    const camera = createCamera(match.players[seat]);
    return {
      name: names ? toldApart(say, names, seat) : nameOf(say, occupants, seat),
      camera,
      large: person !== undefined,
      person,
    };
  });
}
