/** From a piece locking, through each clearing step, to the next piece. */
import { dealPiece, sweep } from "./deal.ts";
import { emit, type Tick } from "./events.ts";
import { raiseFloor } from "./floor.ts";
import { extraAttack, makeAttack, raiseIncoming, raiseOwed } from "./garbage.ts";
import { closeGaps, restsOf } from "./loose.ts";
import { cellsOf, type Piece } from "./piece.ts";
import type { Clear, Rules } from "./rules.ts";
import { GREY, indexOf, layerAt, removeCells, stackHeight, type Well } from "./well.ts";

/** Makes the piece part of the stack. */
export function addToStack(rules: Rules, well: Well, piece: Piece): void {
  cellsOf(piece).forEach((cell, i) => well.cells[indexOf(well, ...cell)] = piece.paint.charCodeAt(i));
  if (rules.loose) closeGaps(well);
}

export function lockPiece(tick: Tick): void {
  const { player, rules } = tick;
  const { piece, well } = player;
  if (!piece) return;
  const spin = player.lastTurn && rules.spin ? rules.spin(well, piece, player.lastTurn) : "none";
  emit(tick, { kind: "lock", piece, ...rules.loose && { rests: restsOf(well, piece) } });
  addToStack(rules, well, piece);
  player.piece = null;
  player.pieces++;
  if (piece.y + piece.form.min[1] >= rules.visibleHeight && !sweep(tick)) player.outcome = "lockedOut";
  else {examine(
      tick,
      spin === "none" ? { step: 1, spin } : { step: 1, spin, spun: piece.shape, at: [piece.x, piece.y] },
    );}
}

/** Brings the piece that is being waited for, once it is due. */
export function runEntry(tick: Tick): void {
  const { player, ms } = tick;
  if (player.outcome || ms < (player.entersAtMs ?? Infinity)) return;
  player.entersAtMs = undefined;
  dealPiece(tick);
}

/** Ends the step on show once it has had its time. */
export function runClearing(tick: Tick): void {
  const { player, rules, ms } = tick;
  const { clearing } = player;
  if (!clearing || ms < clearing.sinceMs + rules.clearMs) return;
  player.clearing = null;
  applyClear(tick, clearing);
  if (rules.goal && player[rules.goal.count] >= rules.goal.reach) player.outcome = "won";
  else examine(tick, { step: clearing.step + 1, spin: "none" });
}

function examine(tick: Tick, how: Omit<Clear, "marks">): void {
  const { player, rules, ms } = tick, { step, spin } = how;
  const marks = rules.mark(player.well);
  if (marks.cells.length > 0) {
    player.clearing = { marks, ...how, sinceMs: ms };
    emit(tick, { kind: "mark", step });
    return runClearing(tick);
  }
  if (step === 1) {
    player.combo = 0;
    if (spin !== "none") applyClear(tick, { marks, ...how });
    if (rules.garbageWait) raiseIncoming(tick, rules.garbageWait.rowsAtOnce);
  }
  raiseOwed(tick);
  raiseFloor(tick);
  if (player.outcome) return;
  if (rules.entryMs) player.entersAtMs = ms + rules.entryMs(player);
  else dealPiece(tick);
}

function applyClear(tick: Tick, clear: Clear): void {
  const { player, rules } = tick;
  const { marks, step, spin, spun, at } = clear;
  const before = player.well.cells.slice();
  player.dug += marks.layers.filter((y) => layerAt(player.well, y).includes(GREY)).length;
  removeCells(player.well, marks.cells);

  const award = rules.award(player, clear);
  player.score += award.points;
  player.lines += marks.layers.length;
  if (marks.cells.length > 0) player.longestChain = Math.max(player.longestChain, step);
  if (step === 1 && marks.cells.length > 0) {
    player.combo++;
    player.lastClearHard = isHardClear(clear);
    player.backToBacks = award.backToBack ? (player.backToBacks ?? 0) + 1 : undefined;
  }
  const extra = marks.cells.length > 0 ? extraAttack(rules, tick.ms) : 0, attack = award.attack + extra;
  makeAttack(tick, award.attack, extra);
  const emptied = award.emptied ?? stackHeight(player.well) === 0;
  emit(tick, { kind: "clear", marks, step, spin, spun, at, ...award, attack, before, combo: player.combo, emptied });

  const level = player.startLevel + Math.floor(rules.levelsGained(player));
  if (level > player.level) emit(tick, { kind: "level" });
  player.level = level;
}

/** Four rows, or a spin that clears: what a back-to-back is made of. */
export function isHardClear({ marks, spin }: Clear): boolean {
  return marks.layers.length >= (spin === "none" ? 4 : 1);
}
