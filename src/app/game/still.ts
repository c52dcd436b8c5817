import type { Show } from "../../view/show.ts";
import type { Saved } from "../history.ts";
import type { Keyboard } from "../host.ts";
import { DEFAULT_SETTINGS } from "../settings/settings.ts";
import { startSession } from "./session.ts";
import { defaultSeats, fixtureShow } from "./showing.ts";

const US_KEYBOARD: Keyboard = { keyCharacter: () => undefined };

/** Where a game ends, as the window would show it once passing effects have gone. */
export function stillShow(saved: Saved, settings = DEFAULT_SETTINGS, keyboard = US_KEYBOARD): Show {
  const session = startSession(saved.game, 0);
  return fixtureShow(keyboard, { settings, byPad: false }, saved, session, defaultSeats(session));
}
