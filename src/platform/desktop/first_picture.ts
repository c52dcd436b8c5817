import { stillShow } from "../../app/game/still.ts";
import type { Keyboard } from "../../app/host.ts";
import type { Fixture } from "../../app/screen.ts";
import type { Settings } from "../../app/settings/settings.ts";
import { createScene, type Scene, type Viewport } from "../../scene/scene.ts";
import { arrangementOf } from "../../view/arrangement.ts";
import { seatShow } from "../../view/show.ts";
import { drawSky } from "../../view/sky.ts";

/** The game as it begins, or the sky that the menus will be drawn on. The plainest games leave the 3D code unloaded. */
export async function firstPicture(
  size: Viewport,
  settings: Settings,
  keyboard: Keyboard,
  fixture?: Fixture,
): Promise<Scene> {
  const scene = createScene(size), show = fixture && stillShow(fixture, settings, keyboard);
  if (!show) drawSky(scene);
  else if (arrangementOf(show.rules) === "flat") {
    (await import("../../view/flat/solo.ts")).drawFlatSolo(scene, seatShow(show, 0));
  } else (await import("../../view/game.ts")).drawGame(scene, show);
  return scene;
}
