/** Leads a player along a stage's stored solution, one key at a time. */
import { arrives, findRoute, firstStep, type Placement } from "../bots/driving/route.ts";
import { posesOf } from "../bots/driving/variants.ts";
import { runGame } from "../match/run.ts";
import type { PieceAction } from "../sim/actions.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { type JourneyStage, solutionOf } from "./stage.ts";

/** Where the solution locks one piece, and the cells that the well then held. */
export interface CoachedMove extends Placement {
  readonly cells: Uint8Array;
}

export function movesOf(stage: JourneyStage): CoachedMove[] {
  const moves: CoachedMove[] = [];
  let cells: Uint8Array;
  runGame(solutionOf(stage), (event, { players }) => {
    if (event.seat !== 0) return;
    if (event.kind === "appear") cells = players[0].well.cells.slice();
    if (event.kind === "lock") moves.push({ piece: event.piece, spin: "none", cells });
    if (event.kind === "clear" && event.step === 1) moves.push({ ...moves.pop()!, spin: event.spin });
  });
  return moves;
}

/** The next key towards `move`. Undefined once the player has left the solution's way. */
export function nextAction(rules: Rules, player: Player, move: CoachedMove): PieceAction | undefined {
  const { well, piece, holdUsed, lastTurn } = player;
  if (!piece || well.cells.some((cell, i) => cell !== move.cells[i])) return undefined;
  if (piece.shape !== move.piece.shape || piece.paint !== move.piece.paint) {
    return rules.actions.includes("hold") && !holdUsed ? "hold" : undefined;
  }
  // A route knows nothing of the turn that was just made, and would ask for a spin over again.
  const turned = lastTurn && { ...firstStep(piece), action: lastTurn.turn, kick: lastTurn.kick };
  if (turned && arrives(rules, well, posesOf(rules.shapes[piece.shape], move.piece), move.spin, turned)) return "hard";
  let step = findRoute(rules, well, piece, move);
  while (step?.before?.before) step = step.before;
  return step?.action;
}
