/** The replay viewer. */
import type { PieceAction } from "../../sim/actions.ts";
import { inset } from "../../view/canvas.ts";
import { drawGame } from "../../view/game.ts";
import { drawTransport, replayPicture, timeAt } from "../../view/screens/transport.ts";
import type { Caption } from "../../view/show.ts";
import { isOnItsWay } from "../../view/solid/camera.ts";
import { keyMap } from "../controls/bindings.ts";
import { controlName } from "../controls/help.ts";
import type { Saved } from "../history.ts";
import { intentOf } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import { easeCameras, steerView } from "../rounds/cameras.ts";
import { feedback } from "../rounds/feedback.ts";
import { showOf, winsAfter } from "../rounds/moment_show.ts";
import { advancePlayback, jumpTo, litActions, SPEEDS, startPlayback, stepByPress } from "../rounds/playback.ts";
import { seatsOf } from "../rounds/seats.ts";
import { momentOf } from "../rounds/session.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";

const SKIP_MS = 5000;
/** Any faster, and the sounds run together. */
const FASTEST_HEARD = 2;

/** A game shown as a `lesson` may have rules of its own, which could not be stored, so it cannot be taken over. */
export function replayScreen(shell: Shell, saved: Saved, lesson?: Caption): Screen {
  const canTakeOver = !saved.game.online && !lesson;
  const { game, details } = saved, { rules } = game, playback = startPlayback(game, shell.nowMs);
  const { timeline, endMs } = playback,
    seats = seatsOf(shell.say, saved, timeline.match),
    listen = feedback(shell, seats);
  /** The seats whose keys are shown as they are pressed. */
  const followed = seats.flatMap(({ large }, seat) => large || seats.length <= 2 ? [seat] : []).slice(0, 2);
  const nameOf = (action: PieceAction): string => controlName(shell.say, action, rules.size.depth > 1);

  function takeOver(): void {
    const { status, ms } = timeline.match;
    if (status !== "playing") return shell.notify(shell.say("replay-over"));
    shell.play(
      positionSetup({ ...game, until: ms, result: undefined, puzzle: undefined }, shell.settings, details),
      true,
    );
  }

  function togglePause(): void {
    if (playback.paused && timeline.match.ms === endMs) jumpTo(playback, 0);
    playback.paused = !playback.paused;
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event);
    const scrubbed = event.kind === "click"
      ? timeAt(shell.sheet, event.at, event.at, endMs)
      : event.kind === "drag"
      ? timeAt(shell.sheet, event.from, event.at, endMs)
      : undefined;
    if (scrubbed !== undefined) jumpTo(playback, scrubbed);
    else if (event.kind === "blur") playback.paused = true;
    else if (intent === "confirm" || (event.kind === "press" && event.code === "Space")) togglePause();
    else if (intent === "switch" && canTakeOver) takeOver();
    else if (intent === "up" || intent === "down") {
      playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + (intent === "up" ? 1 : -1)] ?? playback.speed;
    } else if (intent === "left" || intent === "right") {
      const by = intent === "left" ? -1 : 1;
      if (playback.paused) stepByPress(playback, by);
      else jumpTo(playback, timeline.match.ms + by * SKIP_MS);
    } else {
      const devices = seats.map((_, seat) => seat === 0 || seats.length === 2 ? "keys" as const : undefined);
      return rules.size.depth > 1 &&
        steerView(shell, seats, keyMap(shell.host, shell.settings.keys, rules, devices), event);
    }
    return true;
  }

  return pageScreen(shell, {
    handle,
    advance(): void {
      advancePlayback(playback, shell.nowMs, playback.speed <= FASTEST_HEARD ? listen : undefined);
      easeCameras(shell, seats, momentOf(playback));
    },
    isMoving: () => !playback.paused || seats.some(({ camera }) => isOnItsWay(camera)),
    hints: () => [
      [playback.paused ? "does-play" : "does-pause", "confirm"],
      [playback.paused ? "does-step" : "does-skip", "left", "right"],
      ["does-speed", "down", "up"],
      ...canTakeOver ? [["does-take-over", "switch"] as const] : [],
    ],
    draw(canvas): void {
      const show = showOf(momentOf(playback), seats, shell.settings.look, { wins: winsAfter(details, timeline.match) });
      inset(
        canvas,
        replayPicture(canvas),
        (picture) => drawGame(picture, { ...show, caption: lesson ?? show.caption }),
      );
      drawTransport(canvas, {
        ...playback,
        ms: timeline.match.ms,
        actions: rules.actions.map(nameOf),
        lit: followed.map((seat) => litActions(playback, seat).map((action) => nameOf(action as PieceAction))),
      });
    },
  });
}
