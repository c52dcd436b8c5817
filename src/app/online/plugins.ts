/** What a room adds to the play screen: its countdown, the state of the line, and following other boards. */
import type { Client } from "../../net/client/api.ts";
import { contains, type Point } from "../../scene/scene.ts";
import { drawCountdown, whileCounting } from "../../view/countdown.ts";
import { layOut, slotAt } from "../../view/many/layout.ts";
import { drawLineState } from "../../view/screens/lobby.ts";
import { playLayout } from "../../view/touch/layout.ts";
import { seatingOf } from "../../view/touch/seating.ts";
import { drawNotice } from "../../view/ui/notices.ts";
import { intentLabel } from "../menus/footer.ts";
import { intentOf } from "../menus/list_control.ts";
import { releaseAllKeys, takeUpHeldKeys } from "../rounds/hands.ts";
import { type Plugin, roundShow } from "../rounds/round.ts";
import type { Shell } from "../screen.ts";
import type { SharedRound } from "./shared_round.ts";

const BEAT_MS = 1000;

export function countdownPlugin(shell: Shell, round: SharedRound): Plugin {
  const count = (): number => Math.ceil(round.view.countdownMs / BEAT_MS);
  let counted = 0;
  return {
    advance(): void {
      if (count() === counted) return;
      counted = count();
      shell.host.sound.play({ name: counted > 0 ? "count" : "go" });
      if (counted === 0) takeUpHeldKeys(shell, round);
    },
    amend: (show) => count() > 0 ? whileCounting(show) : show,
    drawOver: (canvas, show) => count() > 0 && drawCountdown(canvas, show, count()),
  };
}

/** Gives each board its own clock, and says how the line is and who has lost theirs. */
export function linePlugin(shell: Shell, client: Client, round: SharedRound): Plugin {
  const { say } = shell, { view } = round;
  const isAway = (seat: number): boolean =>
    !view.result && client.lobby?.members.find(({ id }) => id === view.members[seat])?.connected === false;
  const secondsLeft = (): number =>
    client.line.kind === "down" ? Math.ceil((client.line.untilMs - shell.nowMs) / 1000) : 0;
  let shownSeconds = 0;
  return {
    advance(): void {
      if (secondsLeft() !== shownSeconds) shell.redraw();
      shownSeconds = secondsLeft();
    },
    wakeMs: () =>
      client.line.kind === "down" && shownSeconds > 0 ? client.line.untilMs - (shownSeconds - 1) * 1000 : Infinity,
    isMoving: () => round.moment().recent.length > 0,
    amend: (show) => ({
      ...show,
      seats: show.seats.map((seat, i) => {
        return { ...seat, nowMs: view.clocks[i], name: isAway(i) ? say("name-away", { name: seat.name }) : seat.name };
      }),
    }),
    drawOver(canvas): void {
      const { line } = client;
      if (line.kind === "down") drawNotice(canvas, say("line-down", { seconds: String(secondsLeft()) }), 560);
      else if (line.kind === "up" && line.ping !== null) {
        drawLineState(canvas, say("unit-ms", { value: String(line.ping) }));
      }
    },
  };
}

/** Keys are let go when the player looks away, as the round goes on without them. */
export function noPausePlugin(shell: Shell, round: SharedRound, openMenu: () => void): Plugin {
  return {
    shortcuts: { pause: () => round.isOver() || openMenu() },
    blur(): void {
      releaseAllKeys(round);
      if (!round.isOver()) shell.notify(shell.say("online-no-pause"));
    },
    leave: () => releaseAllKeys(round),
  };
}

/** The seat whose board is under `at`, or -1. */
function boardAt(shell: Shell, round: SharedRound, at: Point): number {
  if (!shell.byTouch) return slotAt(layOut(shell.area, round.seats.map(({ large }) => large)), at);
  const { sheet } = shell, show = roundShow(shell, round);
  return seatingOf(sheet, show, playLayout(sheet, show).picture).boards.findIndex((box) => contains(box, at));
}

/** Those who have no board to play may bring any other forward. */
export function watchingPlugin(shell: Shell, round: SharedRound): Plugin {
  const { view, seats, isOver } = round;
  const isWatching = (): boolean =>
    seats.length > 2 && !isOver() && (view.seat === null || view.match.players[view.seat].outcome !== null);
  const bringForward = (chosen: number): void => seats.forEach((seat, i) => seat.large = i === chosen);
  return {
    handle(event): boolean {
      if (!isWatching()) return false;
      const intent = intentOf(event), forward = seats.findIndex(({ large }) => large);
      const chosen = event.kind === "click"
        ? boardAt(shell, round, event.at)
        : intent === "left" || intent === "right"
        ? (intent === "right" ? forward + 1 : Math.max(0, forward) + seats.length - 1) % seats.length
        : -1;
      if (chosen < 0) return false;
      bringForward(chosen);
      shell.redraw();
      return true;
    },
    amend(show) {
      if (!isWatching()) return show;
      const help = {
        keys: [intentLabel(shell, "left"), intentLabel(shell, "right")],
        does: shell.say("does-bring-forward"),
      };
      return {
        ...show,
        sharedHelp: [help, ...show.sharedHelp],
        seats: show.seats.map((seat) => ({ ...seat, help: [] })),
      };
    },
    // The result marks this player's own row.
    leave: () => isOver() && bringForward(view.seat ?? -1),
  };
}
