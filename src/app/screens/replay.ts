/** The replay viewer. */
import { firstAfter } from "../../match/run.ts";
import { inset } from "../../scene/scene.ts";
import type { Action } from "../../sim/actions.ts";
import { drawTransport, REPLAY_PICTURE, timeAt } from "../../view/screens/transport.ts";
import { keyMap, schemesFor } from "../controls/bindings.ts";
import { controlName } from "../controls/help.ts";
import { advancePlayback, jumpTo, litActions, SPEEDS, startPlayback, stepByPress } from "../game/playback.ts";
import { defaultSeats, showOf, winsAfter } from "../game/showing.ts";
import { drawShow, present, steerView } from "../game/viewing.ts";
import type { Saved } from "../history.ts";
import { intentOf } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";

const SKIP_MS = 5000;
/** Any faster, and the sounds run together. */
const FASTEST_HEARD = 2;

export function replayScreen(shell: Shell, saved: Saved, back: () => void): Screen {
  const { game, details } = saved, playback = startPlayback(game, shell.nowMs), { endMs } = playback.timeline;
  const seats = defaultSeats(playback, details.bots);
  const presses = seats.map((_, seat) => game.inputs.filter((input) => input.seat === seat && input.down));

  const nameOf = (action: Action): string => controlName(action, game.rules.size.depth > 1);

  function takeOver(): void {
    if (playback.match.status !== "playing") {
      return shell.notify("This game is over here. Go back a little to take over.");
    }
    const from = { ...game, until: playback.match.ms, result: undefined, puzzle: undefined };
    shell.play({ game: from, details: { ...details, takenOverMs: from.until, practice: seats.length === 1 } }, true);
  }

  function togglePause(): void {
    if (playback.paused && playback.match.ms === endMs) jumpTo(playback, 0);
    playback.paused = !playback.paused;
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event);
    const scrubbed = event.kind === "click"
      ? timeAt(event.at, event.at, endMs)
      : event.kind === "drag"
      ? timeAt(event.from, event.at, endMs)
      : undefined;
    if (scrubbed !== undefined) jumpTo(playback, scrubbed);
    else if (event.kind === "blur") playback.paused = true;
    else if (intent === "confirm" || (event.kind === "press" && event.code === "Space")) togglePause();
    else if (intent === "switch") takeOver();
    else if (intent === "up" || intent === "down") {
      playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + (intent === "up" ? 1 : -1)] ?? playback.speed;
    } else if (intent === "left" || intent === "right") {
      const by = intent === "left" ? -1 : 1;
      if (playback.paused) stepByPress(playback, by);
      else jumpTo(playback, playback.match.ms + by * SKIP_MS);
    } else {
      const keys = keyMap(shell.host, shell.settings.keys, schemesFor(game.rules));
      return game.rules.size.depth > 1 && steerView(shell, seats.map((seat) => seat.camera), keys, event);
    }
    return true;
  }

  return pageScreen(shell, {
    handle,
    back,
    advance(): void {
      const events = advancePlayback(playback, shell.nowMs);
      if (playback.speed <= FASTEST_HEARD) present(shell, playback.match, events);
    },
    hints: () => [
      [playback.paused ? "Play" : "Pause", "confirm"],
      [playback.paused ? "Step" : "Skip", "left", "right"],
      ["Speed", "down", "up"],
      ["Take over", "switch"],
    ],
    draw(scene): void {
      const { match, paused } = playback, wins = winsAfter(saved, match);
      const shown = seats.map((seat, i) => ({
        ...seat,
        roundsWon: wins[i],
        tally: { presses: firstAfter(presses[i], match.ms), lockTimes: [] },
      }));
      inset(
        scene,
        REPLAY_PICTURE,
        (picture) => drawShow(shell, picture, showOf(playback, shown, [], shell.settings.look), false),
      );
      drawTransport(scene, {
        ...playback,
        ms: match.ms,
        actions: game.rules.actions.map(nameOf),
        lit: seats.map((_, seat) => litActions(playback, seat).map(nameOf)),
      });
      if (!paused) shell.redraw();
    },
  });
}
