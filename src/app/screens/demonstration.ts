import { MODES } from "../../modes/list.ts";
import { defaultOptions } from "../../modes/mode.ts";
import { newGame } from "../../record/game.ts";
import type { Scene } from "../../scene/scene.ts";
import { advanceSession, sessionWakeMs, startSession } from "../game/session.ts";
import { defaultSeats, showOf } from "../game/showing.ts";
import { pilotsFor } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import type { Shell } from "../screen.ts";

const LENGTH_MS = 60_000;
/** Good, but slow enough to follow. */
const STRENGTH = 3;

export interface Demonstration {
  /** Answers whether it is still going. */
  advance(): boolean;
  wakeMs(): number;
  draw(scene: Scene): void;
}

/** Bots play a mode drawn at random, without sound. */
export function startDemonstration(shell: Shell): Demonstration {
  const seed = shell.host.newSeed(), mode = MODES[seed % MODES.length], endMs = shell.nowMs + LENGTH_MS;
  const game = newGame(mode, defaultOptions(mode), seed), bots = game.rules.startLevels.map(() => STRENGTH);
  const session = startSession(game, shell.nowMs, pilotsFor(shell, game, bots));
  const seats = defaultSeats(session, bots);
  return {
    advance(): boolean {
      if (shell.nowMs >= endMs) return false;
      if (advanceSession(session, shell.nowMs).length > 0) shell.redraw();
      return session.match.status === "playing";
    },
    wakeMs: () => Math.min(endMs, sessionWakeMs(session)),
    draw: (scene) => drawShow(shell, scene, showOf(session, seats, [], shell.settings.look), true),
  };
}
