import type { Game } from "../../record/game.ts";
import type { Show } from "../../view/show.ts";
import { keyMap, schemesFor } from "../controls/bindings.ts";
import { commandHelp, seatHelp } from "../controls/help.ts";
import type { Keyboard } from "../host.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { startSession } from "./session.ts";
import { defaultSeats, showOf } from "./showing.ts";

const US_KEYBOARD: Keyboard = { keyCharacter: () => undefined };

/** A game's final state as the window would show it with default settings, once passing effects have gone. */
export function stillShow(game: Game, { look, keys } = DEFAULT_SETTINGS): Show {
  const session = startSession(game, 0);
  const map = keyMap(US_KEYBOARD, keys, schemesFor(game.rules));
  const seats = defaultSeats(session).map((seat, i) => ({
    ...seat,
    help: seatHelp(US_KEYBOARD, game.rules, map.seats[i], false),
  }));
  return showOf(session, seats, commandHelp(US_KEYBOARD, map.general, ["pause", "restart", "quit"]), look);
}
