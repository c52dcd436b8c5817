/** A replay from one finesse fault to the next. */
import { inset } from "../../view/canvas.ts";
import { drawGame } from "../../view/game.ts";
import { drawFault, faultLayout } from "../../view/screens/fault.ts";
import { drawTransport, replayPicture, timeAt } from "../../view/screens/transport.ts";
import { intentOf } from "../menus/list_control.ts";
import { pageScreen } from "../menus/page.ts";
import { faultShow } from "../rounds/fault_words.ts";
import { advancePlayback, changeSpeed, jumpTo } from "../rounds/playback.ts";
import type { Viewing } from "../rounds/viewing.ts";
import type { Screen, ScreenEvent, Shell } from "../screen.ts";

/** `viewing` must have a fault. It opens on the first that is not yet past, and leaves the replay where it has got to. */
export function faultReviewScreen(shell: Shell, viewing: Viewing): Screen {
  const { say } = shell, { playback, faults, seats } = viewing, { timeline } = playback;
  let index = 0;
  /** The last moment at which its piece is still falling. */
  const lastMs = (): number => Math.max(faults[index].appearedMs, faults[index].lockMs - 1);
  const nextFrom = (ms: number): number => faults.findIndex(({ lockMs }) => lockMs > ms);

  function goTo(to: number): void {
    index = (to + faults.length) % faults.length;
    jumpTo(playback, faults[index].appearedMs);
    playback.paused = true;
  }

  function togglePause(): void {
    if (playback.paused && timeline.match.ms >= lastMs()) goTo(index);
    playback.paused = !playback.paused;
  }

  function handle(event: ScreenEvent): boolean {
    const intent = intentOf(event), scrubbed = timeAt(shell.sheet, event, playback.endMs);
    if (scrubbed !== undefined) goTo(nextFrom(scrubbed));
    else if (event.kind === "blur") playback.paused = true;
    else if (intent === "confirm" || (event.kind === "press" && event.code === "Space")) togglePause();
    else if (intent === "left" || intent === "right") goTo(index + (intent === "left" ? -1 : 1));
    else if (intent === "up" || intent === "down") changeSpeed(playback, intent === "up" ? 1 : -1);
    else if (intent === "switch" && viewing.takeOver) {
      goTo(index);
      viewing.takeOver();
    } else return false;
    return true;
  }

  goTo(Math.max(0, nextFrom(timeline.match.ms)));
  return pageScreen(shell, {
    handle,
    advance: () => advancePlayback(playback, shell.nowMs, viewing.listener(), lastMs()),
    // The clock has run on past the fault's end, which the replay must not jump to.
    leave: () => jumpTo(playback, timeline.match.ms),
    isMoving: () => !playback.paused,
    hints: () => [
      [playback.paused ? "does-play" : "does-pause", "confirm"],
      ["does-fault", "left", "right"],
      ["does-speed", "down", "up"],
      ...viewing.takeOver ? [["does-retry", "switch"] as const] : [],
    ],
    draw(canvas): void {
      const show = viewing.show(),
        fault = faults[index],
        { picture, panel } = faultLayout(canvas.sheet, replayPicture(canvas));
      const hint = timeline.match.ms < fault.lockMs ? fault.locked : undefined;
      const place = { number: String(index + 1), count: String(faults.length), name: seats[fault.seat].name };
      const marked = show.seats.with(fault.seat, { ...show.seats[fault.seat], hint });
      inset(canvas, picture, (inner) => drawGame(inner, { ...show, seats: marked }));
      drawFault(canvas, panel, faultShow(say, say(seats.length > 1 ? "fault.named" : "fault", place), fault));
      drawTransport(canvas, viewing.transport());
    },
  });
}
