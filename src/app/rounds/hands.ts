/** From people's keys and buttons to their seats. */
import { AIMS, isShift, type PieceAction } from "../../sim/actions.ts";
import { sideOf } from "../../view/solid/camera.ts";
import { type Bound, boundTo } from "../controls/bindings.ts";
import { inWorld } from "../controls/from_camera.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import type { Shell } from "../screen.ts";
import { keysOf, type Round } from "./round.ts";

function takesKeys(round: Round): boolean {
  return !round.isOver() && !round.isWaiting?.();
}

function actionOf({ seats }: Round, { seat, control }: Bound): PieceAction {
  return inWorld(control as PieceAction, sideOf(seats[seat].camera));
}

export function pressKey(round: Round, code: KeyCode, bound: Bound): void {
  const { game, match } = round.moment(), { aim, outcome } = match.players[bound.seat];
  const keys = round.seats[bound.seat].person?.keys, action = actionOf(round, bound);
  if (outcome || !takesKeys(round)) return;
  if (bound.control === "aim") keys?.tap(AIMS[(AIMS.indexOf(aim) + 1) % AIMS.length]);
  else if (game.rules.actions.includes(action)) keys?.press(code, action);
}

export function releaseKey({ seats }: Round, code: KeyCode): void {
  for (const { person } of seats) person?.keys.release(code);
}

export function releaseAllKeys({ seats }: Round): void {
  for (const { person } of seats) person?.keys.holdOnly(new Map());
}

/** As play starts or resumes: a direction that is already down acts, and nothing else that is down does. */
export function takeUpHeldKeys(shell: Shell, round: Round): void {
  const keys = keysOf(shell, round);
  round.seats.forEach(({ person }, seat) => {
    const directions = [...shell.keysDown].flatMap((code) => {
      const bound = boundTo(keys, code);
      return bound?.seat === seat && isShift(bound.control) ? [[code, actionOf(round, bound)] as const] : [];
    });
    person?.keys.holdOnly(new Map(takesKeys(round) ? directions : []));
  });
}
