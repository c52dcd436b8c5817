/** Inputs that empty a game's board with the pieces of its queue. */
import { findRoute } from "../bots/driving/route.ts";
import { bitShapesFor, boardOf } from "../bots/engines/modern/bit_rows.ts";
import { moveOf, pieceOf } from "../bots/engines/modern/moves.ts";
import { type Problem, type SolutionStep, solve } from "../bots/engines/modern/solver.ts";
import { SPAWN_Y } from "../modes/parts/srs.ts";
import type { Game } from "../record/game.ts";
import type { Input, PieceAction } from "../sim/actions.ts";
import { addToStack } from "../sim/lock.ts";
import { fits, pieceAt } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { createWell, removeCells, stackHeight, type Well } from "../sim/well.ts";
import { runGame } from "./run.ts";

/** Each piece hangs this long before its drop, so that the way can be watched; or not at all, where that spoils it. */
const PAUSES_MS = [250, 0];

function firstWell({ rules, players }: Game): Well {
  const well = createWell(rules.size);
  well.cells.set(players[0]?.board ?? []);
  return well;
}

function problemOf(game: Game): Problem {
  const { rules } = game, { queue = [], hold } = game.players[0] ?? {}, shapes = bitShapesFor(rules.turning!);
  const coming = queue.map(({ shape, pose }) => {
    return { shape: shapes[shape], piece: pose && pieceAt(rules.shapes[shape], "", pose.at, pose.orientation) };
  });
  // A piece that is to appear outside the well ends the game.
  const bare = createWell(rules.size), outside = coming.findIndex(({ piece }) => piece && !fits(bare, piece));
  return {
    board: boardOf(firstWell(game)),
    queue: coming.slice(0, outside < 0 ? undefined : outside).map(({ shape, piece }) => {
      return { shape, start: piece && moveOf(piece) };
    }),
    hold: hold && shapes[hold.shape],
    holdsFrom: rules.actions.includes("hold") ? 0 : Infinity,
    // A piece is steered in the tick in which it appears, before it can fall, unless it has to be waited for.
    rowsLost: rules.entryMs ? Infinity : 0,
  };
}

/** The taps before the hard drop. It leaves the piece locked in `well`. */
function tapsFor(rules: Rules, well: Well, { shape, start, move, held }: SolutionStep): PieceAction[] {
  const from = pieceOf(shape, start), piece = pieceOf(shape, move), taps: PieceAction[] = [];
  const quarterTurns = { ...rules, actions: rules.actions.filter((action) => action !== "flip") };
  const softs = (rows: number): PieceAction[] => Array(Math.max(0, rows)).fill("soft");
  for (let step = findRoute(quarterTurns, well, from, { piece, spin: "none" })!; step.before; step = step.before) {
    taps.unshift(...step.action === "soft" ? softs(step.before.piece.y - step.piece.y) : [step.action]);
  }
  addToStack(rules, well, piece);
  removeCells(well, rules.mark(well).cells);
  return [...held ? ["hold" as const] : [], ...softs(rules.entryMs ? SPAWN_Y - from.y : 0), ...taps];
}

/** Undefined if the game does not go that way, as when garbage rises or the goal is reached first. */
function timed(game: Game, pieces: readonly PieceAction[][], pauseMs: number): Input[] | undefined {
  const inputs: Input[] = [];
  let ms = 0;
  const tap = (action: PieceAction): void => {
    inputs.push({ ms, seat: 0, action, down: true }, { ms, seat: 0, action, down: false });
  };
  const playerNow = (): Player => runGame({ ...game, inputs, until: ms }).players[0];
  pieces.forEach((taps, i) => {
    if (game.rules.entryMs && i > 0) ms = (playerNow().entersAtMs ?? ms) + 1;
    taps.forEach(tap);
    ms += pauseMs;
    tap("hard");
  });
  const player = playerNow();
  return player.pieces === pieces.length && stackHeight(player.well) === 0 ? inputs : undefined;
}

/** For the first seat of a game under modern rules, in place of any inputs that it has. */
export function emptyingInputs(game: Game): Input[] | undefined {
  const solving = solve(problemOf(game));
  let slice = solving.next();
  while (!slice.done) slice = solving.next();
  if (!slice.value) return undefined;
  const well = firstWell(game), pieces = slice.value.map((placing) => tapsFor(game.rules, well, placing));
  return PAUSES_MS.values().map((pauseMs) => timed(game, pieces, pauseMs)).find((inputs) => inputs);
}
