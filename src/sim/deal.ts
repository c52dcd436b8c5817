/** The queue, the hold, and how a piece enters the well. */
import { emit, type Tick } from "./events.ts";
import { isTurn } from "./geometry.ts";
import { setPiece, turnPiece } from "./motion.ts";
import { pieceAt } from "./piece.ts";
import { pick, type Random, roll } from "./random.ts";
import type { Rules } from "./rules.ts";
import type { Shape } from "./shape.ts";
import type { Player, Queued } from "./state.ts";
import { EMPTY, stackHeight } from "./well.ts";

export function paintFor(rules: Rules, shape: Shape, random: Random): string {
  return shape.forms[0].cells.map(() => rules.fruits ? pick(random, rules.fruits) : shape.letter).join("");
}

function takeNext({ player, rules }: Tick): Queued {
  const random = player.random.pieces;
  while (player.queue.length <= rules.previews) {
    for (const shape of rules.deal(random)) {
      player.queue.push({ shape: shape.name, paint: paintFor(rules, shape, random) });
    }
  }
  return player.queue.shift()!;
}

/** Answers whether the rules have spared the player by emptying the well. */
export function sweep(tick: Tick): boolean {
  const { player: { well }, rules } = tick;
  if (!rules.forgiving || stackHeight(well) === 0) return false;
  emit(tick, { kind: "sweep", before: well.cells.slice() });
  well.cells.fill(EMPTY);
  return true;
}

function enter(tick: Tick, queued: Queued): void {
  const { player, rules, ms } = tick, { shape: name, paint, pose } = queued;
  const shape = rules.shapes[name];
  // One roll a piece, used or not, keeps two players' generators in step.
  const chance = roll(player.random.places);
  const piece = pose
    ? pieceAt(shape, paint, pose.at, pose.orientation)
    : rules.place(player.well, shape, paint, chance);
  if (!piece || !rules.mayStart(player.well, piece)) {
    if (sweep(tick)) return enter(tick, queued);
    player.piece = null;
    player.outcome = "blocked";
    return;
  }
  player.appearedMs = ms;
  player.fallUs = 0;
  player.lastTurn = null;
  player.lowestY = player.well.height;
  player.repeatFromMs = ms + player.handling.dasCut;
  if (player.handling.softGuard) player.held = player.held.filter((key) => key.action !== "soft");
  setPiece(tick, piece, false);
  emit(tick, { kind: "appear", piece });
}

export function isHeld(player: Player, action: string): boolean {
  return player.held.some((key) => key.action === action);
}

/** Puts `piece` in the hold, and brings in what was there or else the next piece. */
function swapWithHold(tick: Tick, { shape, paint }: Queued): void {
  const { player } = tick;
  const next = player.hold ?? takeNext(tick);
  player.hold = { shape, paint };
  player.holdUsed = true;
  emit(tick, { kind: "hold" });
  enter(tick, next);
}

export function holdPiece(tick: Tick): void {
  const { piece, holdUsed } = tick.player;
  if (piece && !holdUsed) swapWithHold(tick, piece);
}

export function dealPiece(tick: Tick): void {
  const { player } = tick;
  player.holdUsed = false;
  if (player.handling.initialHold && isHeld(player, "hold")) swapWithHold(tick, takeNext(tick));
  else enter(tick, takeNext(tick));
  if (!player.handling.initialTurn) return;
  const turn = player.held.map((key) => key.action).findLast(isTurn);
  if (turn) turnPiece(tick, turn);
}
