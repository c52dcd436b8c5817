import type { Game } from "../../record/game.ts";
import type { Scene, Viewport } from "../../scene/scene.ts";
import { ENGLISH } from "../../text/english.ts";
import type { Say } from "../../text/say.ts";
import { createCanvas } from "../../view/canvas.ts";
import { drawGame } from "../../view/game.ts";
import type { Show } from "../../view/show.ts";
import { DUSK } from "../../view/themes/dusk.ts";
import { DEFAULT_SETTINGS } from "../settings/settings.ts";
import { stillShow } from "./local_round.ts";
import { startSession } from "./session.ts";

/** Where a game ends, with a US keyboard's keys. */
export function shotShow(game: Game, settings = DEFAULT_SETTINGS, say: Say = ENGLISH): Show {
  const viewer = { host: { say, keyCharacter: () => undefined }, settings, byPad: false };
  return stillShow(viewer, { setup: { game, details: {} }, session: startSession(game) });
}

export function shotScene(show: Show, viewport: Viewport, say: Say = ENGLISH): Scene {
  const canvas = createCanvas(viewport, { theme: DUSK, say });
  drawGame(canvas, show);
  return canvas;
}
