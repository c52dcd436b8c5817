/** Which screens stand over the title for each place that the app can go. */
import type { Launch } from "./launch.ts";
import { carriedOn, isEndless } from "./rounds/endless.ts";
import { startSession } from "./rounds/session.ts";
import type { RoundSetup } from "./rounds/setup.ts";
import type { Place, Screen, Shell } from "./screen.ts";
import { editClipboard } from "./screens/editor/loading.ts";
import { localGameScreens } from "./screens/local_game.ts";
import { modesScreen } from "./screens/modes.ts";
import { onlineScreenOf } from "./screens/online/loading.ts";
import { puzzlesScreen } from "./screens/puzzles.ts";
import { replayScreen } from "./screens/replay.ts";
import { titleScreen } from "./screens/title.ts";

export interface Routes {
  /** The title, and over it whatever the command line asked for. */
  first(): Screen[];
  to(place: Place): Screen[];
  toRound(setup: RoundSetup, atOnce?: boolean): Screen[];
  /** Has the menus that are kept made afresh. */
  forget(): void;
}

/** A fumen that is pasted on it opens in the editor. */
function takingPastes(shell: Shell, screen: Screen): Screen {
  return {
    ...screen,
    handle: (event) => event.kind === "paste" && !screen.field?.() ? editClipboard(shell) : screen.handle(event),
  };
}

export function createRoutes(shell: Shell, { choice, round, watch, replay, room }: Launch): Routes {
  let modes: Screen | undefined, puzzles: Screen | undefined;

  function toRound(setup: RoundSetup, atOnce?: boolean): Screen[] {
    return localGameScreens(shell, { setup, session: startSession(setup.game) }, atOnce);
  }

  /** The first picture is drawn before the history is opened, so it knows nothing of where an endless game was left. */
  function toLaunched(): Screen[] {
    if (choice && isEndless(shell, choice)) return toRound(carriedOn(shell, shell.host.history, choice), true);
    return round ? localGameScreens(shell, round, true) : [];
  }

  return {
    first: () => [
      takingPastes(shell, titleScreen(shell)),
      ...toLaunched(),
      ...room ? [onlineScreenOf(shell, ({ lobbyScreen }) => lobbyScreen(shell, room))] : [],
      ...watch ? [replayScreen(shell, { game: watch, details: {} })] : [],
      ...replay ? [onlineScreenOf(shell, ({ fetchedReplayScreen }) => fetchedReplayScreen(shell, replay))] : [],
    ],
    to(place): Screen[] {
      if (place === "modes") return [modes ??= takingPastes(shell, modesScreen(shell, choice))];
      return place === "puzzles" ? [puzzles ??= takingPastes(shell, puzzlesScreen(shell))] : [];
    },
    toRound,
    forget: () => modes = puzzles = undefined,
  };
}
