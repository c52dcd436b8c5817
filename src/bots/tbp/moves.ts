/** Judging the moves that come by the protocol, where a hold is only implied by the type of the piece. */
import { canFall, fits, landed, type Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Plan, Position, Situation } from "../bot.ts";
import { findRoute } from "../driving/route.ts";
import { dealtOf, pieceAtLocation, type TbpMove } from "./location.ts";

/** Each costs a search, and a piece and the held one have well under this many resting places. */
const MOST_TRIED = 256;

export function appearing(rules: Rules, { well }: Position, type: string): Piece | undefined {
  const piece = rules.place(well, rules.shapes[type], dealtOf(type).paint, 0);
  return piece && rules.mayStart(well, piece) ? piece : undefined;
}

/** The plan that a move stands for, or else what is wrong with it. It does not ask whether there is a way there. */
export function planOf({ well, queue: [current, next], hold }: Position, move: TbpMove): Plan | string {
  const piece = pieceAtLocation(move.location), holds = piece.shape !== current?.shape;
  if (!current || (holds && piece.shape !== (hold ?? next)?.shape)) return "is not a piece that can be played now";
  if (!fits(well, piece)) return "does not fit";
  return canFall(well, piece) ? "hangs in the air" : { piece, spin: move.spin, hold: holds };
}

/** Games differ on what counts as a spin, so one that these rules do not award is played without. */
function routed(rules: Rules, { well }: Position, from: Piece | undefined, plan: Plan): Plan | undefined {
  const plans: Plan[] = plan.spin === "none" ? [plan] : [plan, { ...plan, spin: "none" }];
  return from && plans.find((target) => findRoute(rules, well, from, target));
}

/**
 * The first of `moves` that can be played. "outOfReach" is not the bot's fault: a move of its was sound, but the fall or
 * a spent hold, of which the protocol says nothing, now rules it out. Throws if every move is impossible.
 */
export function chooseMove(
  rules: Rules,
  position: Position,
  { piece, rowsLost, mayHold }: Situation,
  moves: readonly TbpMove[],
): Plan | "outOfReach" {
  const judged = moves.slice(0, MOST_TRIED).map((move) => planOf(position, move));
  const plans = judged.filter((plan) => typeof plan !== "string");
  const fromTop = (plan: Plan): Piece | undefined => appearing(rules, position, plan.piece.shape);

  function startOf(plan: Plan): Piece | undefined {
    if (!plan.hold) return piece;
    const top = mayHold ? fromTop(plan) : undefined;
    return top && rowsLost === Infinity ? landed(position.well, top) : top;
  }

  for (const plan of plans) {
    const playable = routed(rules, position, startOf(plan), plan);
    if (playable) return playable;
  }
  if (plans.some((plan) => routed(rules, position, fromTop(plan), plan))) return "outOfReach";
  const { type, orientation, x, y } = moves[0].location;
  const fault = typeof judged[0] === "string" ? judged[0] : "cannot be reached";
  throw new Error(`it named an impossible move: ${type} facing ${orientation} at x ${x}, y ${y} ${fault}`);
}
