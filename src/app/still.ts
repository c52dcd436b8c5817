import type { Game } from "../record/game.ts";
import { runGame } from "../record/run.ts";
import type { Scene } from "../scene/scene.ts";
import { drawGame } from "../view/game.ts";
import { bindingsFor } from "./bindings.ts";
import { helpFor } from "./help.ts";

/** A game's final state as the window would show it on a US keyboard, once passing effects have gone. */
export function drawStill(scene: Scene, game: Game): void {
  const match = runGame(game);
  const help = helpFor({ keyCharacter: () => undefined }, bindingsFor(game.rules));
  drawGame(scene, { ...game, match, nowMs: match.ms, recent: [], help, hidden: false });
}
