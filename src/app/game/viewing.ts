/** The cameras over a game, and the keys and drags that change how it is seen without changing it. */
import { cuesOf } from "../../audio/cues.ts";
import { type Point, type Scene, STAGE } from "../../scene/scene.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Match } from "../../sim/state.ts";
import { drawGame } from "../../view/game.ts";
import { isAnimated, type Show } from "../../view/show.ts";
import { type Camera, easeCamera, goHome, orbit, swing, toggleAbove, zoomIn } from "../../view/solid/camera.ts";
import { boundTo, type Control, type KeyMap } from "../controls/bindings.ts";
import type { ScreenEvent, Shell } from "../screen.ts";

function viewControls(shell: Shell, camera: Camera): Partial<Record<Control, () => void>> {
  const { smoothLighting, hollowBricks } = shell.settings.look;
  return {
    swingLeft: () => swing(camera, -1),
    swingRight: () => swing(camera, 1),
    above: () => toggleAbove(camera),
    home: () => goHome(camera),
    zoomIn: () => zoomIn(camera, 1),
    zoomOut: () => zoomIn(camera, -1),
    lighting(): void {
      shell.change("look", { smoothLighting: !smoothLighting });
      shell.notify(smoothLighting ? "Flat lighting (face normals)" : "Smooth lighting (averaged vertex normals)");
    },
    hollow: () => shell.change("look", { hollowBricks: !hollowBricks }),
  };
}

function cameraUnder(cameras: readonly Camera[], at: Point): Camera {
  return at.x < STAGE.width / 2 ? cameras[0] : cameras.at(-1)!;
}

/** For 3D games. Answers whether the event was one of these. */
export function steerView(shell: Shell, cameras: readonly Camera[], keys: KeyMap, event: ScreenEvent): boolean {
  if (event.kind === "drag") orbit(cameraUnder(cameras, event.from), event.by.x, event.by.y);
  else if (event.kind === "wheel") zoomIn(cameraUnder(cameras, event.at), event.steps);
  else if (event.kind === "look") {
    orbit(cameras[boundTo(keys, `Pad${event.pad + 1}Left`)?.seat ?? 0], event.by.x, event.by.y);
  } else {
    const bound = event.kind === "press" ? boundTo(keys, event.code) : undefined;
    const act = bound && viewControls(shell, cameras[bound.seat])[bound.control];
    if (!act) return false;
    act();
  }
  shell.redraw();
  return true;
}

/** Draws a game, and asks for another frame while its cameras move or, if `running`, its effects do. */
export function drawShow(shell: Shell, scene: Scene, show: Show, running: boolean): void {
  const moving = show.rules.size.depth > 1 &&
    show.seats.map(({ camera }, seat) =>
      easeCamera(camera, show.match.players[seat], shell.nowMs, show.look.reducedMotion)
    )
      .includes(true);
  drawGame(scene, show);
  if (moving || (running && isAnimated(show))) shell.redraw();
}

/** Lets a match's latest events be heard and seen. */
export function present(shell: Shell, match: Match, events: readonly GameEvent[]): void {
  for (const cue of events.flatMap((event) => cuesOf(event, match))) shell.host.sound.play(cue);
  if (events.some((event) => event.kind !== "press")) shell.redraw();
}
