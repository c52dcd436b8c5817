import { MODES } from "../../modes/list.ts";
import { defaultOptions } from "../../modes/mode.ts";
import { newGame } from "../../record/game.ts";
import type { Canvas } from "../../view/canvas.ts";
import { drawGame } from "../../view/game.ts";
import { easeCameras } from "../rounds/cameras.ts";
import { isInMotion } from "../rounds/feedback.ts";
import { showOf } from "../rounds/moment_show.ts";
import { seatsOf } from "../rounds/seats.ts";
import { advanceSession, isAtEnd, momentOf, sessionWakeMs, startSession } from "../rounds/session.ts";
import { openSources } from "../rounds/sources.ts";
import type { Shell } from "../screen.ts";

const LENGTH_MS = 60_000;
/** Good, but slow enough to follow. */
const STRENGTH = 3;

export interface Demonstration {
  /** Answers whether it is still going. */
  advance(): boolean;
  wakeMs(): number;
  isMoving(): boolean;
  draw(canvas: Canvas): void;
  close(): void;
}

/** Bots play a mode drawn at random, without sound. */
export function startDemonstration(shell: Shell): Demonstration {
  const seed = shell.newSeed(), mode = MODES[seed % MODES.length], endMs = shell.nowMs + LENGTH_MS;
  const game = newGame(mode, defaultOptions(mode), seed), session = startSession(game), { match } = session.timeline;
  const saved = { game, details: { bots: match.players.map(() => STRENGTH) } };
  const seats = seatsOf(shell.say, saved, match), sources = openSources(shell, saved, seats);
  return {
    advance(): boolean {
      if (shell.nowMs >= endMs) return false;
      advanceSession(session, shell.nowMs, sources.all, shell.redraw);
      easeCameras(shell, seats, momentOf(session));
      return !isAtEnd(session);
    },
    wakeMs: () => Math.min(endMs, sessionWakeMs(session, shell.nowMs, sources.all)),
    isMoving: () => isInMotion(momentOf(session), seats),
    draw: (canvas) => drawGame(canvas, showOf(momentOf(session), seats, shell.settings.look)),
    close: sources.close,
  };
}
