import type { Dealt } from "./piece.ts";
import type { Match, Player } from "./state.ts";

// Recordings store this hash, so what goes in, and in which order, can never change. Values are listed rather
// than found by walking the state, which leaves fields free to be renamed. State added later goes at the end,
// and only when it differs from its default. So `longestChain` and `backToBacks`, which no rule reads, stay out.
function valuesOf(player: Player): unknown[] {
  const { handling, random, piece, clearing, entersAtMs, risen } = player;
  const dealt = (item: Dealt | null): unknown => item && [item.shape, item.paint];
  const amongMany = [player.lastInTurn, player.lastAttacker, player.leftMs];
  return [
    [handling.das, handling.arr, handling.softFactor, handling.dasCut],
    [handling.initialTurn, handling.initialHold, handling.softGuard, handling.hardGuard],
    [random.pieces.state, random.places.state, random.garbage.state],
    player.queue.map((queued) => [dealt(queued), queued.pose?.at, queued.pose?.orientation]),
    piece && [dealt(piece), piece.x, piece.y, piece.z, piece.orientation],
    [dealt(player.hold), player.holdUsed],
    player.held.map((key) => [key.action, key.sinceMs]),
    [player.repeatFromMs, player.hardFromMs, player.appearedMs, player.fallUs],
    [player.lockAtMs, player.lockRestarts, player.lowestY, player.lastTurn?.turn, player.lastTurn?.kick],
    clearing && [clearing.step, clearing.spin, clearing.sinceMs],
    [player.combo, player.lastClearHard],
    [player.incoming.map((garbage) => [garbage.rows, garbage.readyMs]), player.outgoing, player.lastGap],
    [player.startLevel, player.level, player.score, player.lines, player.dug, player.pieces, player.attack],
    player.outcome,
    ...player.aim === "aimInTurn" && amongMany.every((value) => value === null) ? [] : [[player.aim, ...amongMany]],
    ...(entersAtMs ?? risen) === undefined ? [] : [{ entersAtMs, risen }],
  ];
}

/** Eight hex digits (32-bit FNV-1a) that cover the whole state. */
export function hashMatch(match: Match): string {
  let hash = 0x811c9dc5;
  const add = (byte: number): void => void (hash = Math.imul(hash ^ byte, 0x01000193));
  const text = JSON.stringify([match.ms, match.status, match.winner, match.players.map(valuesOf)]);
  for (let i = 0; i < text.length; i++) add(text.charCodeAt(i));
  for (const player of match.players) player.well.cells.forEach(add);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
