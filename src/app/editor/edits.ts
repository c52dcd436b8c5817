/** Changes to a position: a game for one that has not begun. Each gives a new game. */
import { MODES } from "../../modes/list.ts";
import { MARATHON } from "../../modes/marathon.ts";
import { defaultOptions, type Mode, type Options } from "../../modes/mode.ts";
import { type Game, newGame, withoutGravity } from "../../record/game.ts";
import { type BoardSetup, boardSetupAt } from "../../record/position.ts";
import { paintFor } from "../../sim/deal.ts";
import type { Cell } from "../../sim/geometry.ts";
import { createRandom } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Ordered } from "../../sim/start.ts";
import type { Match } from "../../sim/state.ts";
import { cellOf, createWell, EMPTY, GREY, indexOf, isInside, type Size, type Well } from "../../sim/well.ts";
import type { Choice } from "../rounds/setup.ts";

export const ERASER = ".";

export const SOLO_MODES: readonly Mode[] = MODES.filter((mode) => !mode.rules(defaultOptions(mode)).versus);

export function setupOf({ players: [player] }: Game): BoardSetup {
  return { board: player?.board ?? new Uint8Array(), queue: player?.queue ?? [], hold: player?.hold };
}

export function withSetup(game: Game, changes: Partial<BoardSetup>): Game {
  return { ...game, players: [{ ...setupOf(game), ...changes }] };
}

function filledWell(size: Size, board: Uint8Array): Well {
  const well = createWell(size);
  well.cells.set(board);
  return well;
}

export function wellOf(game: Game): Well {
  return filledWell(game.rules.size, setupOf(game).board);
}

/** A brick takes its colour from its layer, so in 3D one letter stands for them all. */
export function brushesOf({ fruits, shapes, size }: Rules): string[] {
  const letters = Object.values(shapes).map(({ letter }) => letter);
  return [ERASER, "#", ...fruits || (size.depth > 1 ? letters.slice(0, 1) : letters)];
}

export function letterAt(game: Game, [x, y, z]: Cell): string {
  const code = setupOf(game).board[indexOf(game.rules.size, x, y, z)];
  return code ? String.fromCharCode(code) : ERASER;
}

export function painted(game: Game, [x, y, z]: Cell, letter: string): Game {
  const well = wellOf(game);
  well.cells[indexOf(well, x, y, z)] = letter === ERASER ? EMPTY : letter.charCodeAt(0);
  return withSetup(game, { board: well.cells });
}

/** `mode` with no end, and with those of `options` that it has. */
export function endlessChoice(mode: Mode, options: Options = {}): Choice {
  const values = Object.entries(mode.options).flatMap(([name, option]) => {
    const given = name === "goal" ? 0 : options[name];
    const isAllowed = "choices" in option
      ? option.choices.includes(given)
      : typeof given === "number" && given >= option.min && given <= option.max;
    return isAllowed ? [[name, given]] : [];
  });
  return { mode, options: { ...defaultOptions(mode), ...Object.fromEntries(values) } };
}

/** As much of `setup`, which was made under `from`, as `game` has room and shapes for. Other cells turn grey. */
function fitted(game: Game, from: Rules, { board, queue, hold }: BoardSetup): Game {
  const { rules } = game, well = createWell(rules.size), brushes = brushesOf(rules);
  const isAlike = from.fruits === rules.fruits && from.size.depth > 1 === rules.size.depth > 1;
  board.forEach((code, index) => {
    const [x, y, z] = cellOf(from.size, index), isKept = isAlike || brushes.includes(String.fromCharCode(code));
    if (code !== EMPTY && isInside(well, x, y, z)) well.cells[indexOf(well, x, y, z)] = isKept ? code : GREY;
  });
  const isSameSize = well.cells.length === createWell(from.size).cells.length;
  // The generator that the game would use, so that a piece keeps the fruit that chance gave it.
  const random = createRandom(game.seed, 3);
  function carried({ shape, paint, pose }: Ordered): Ordered[] {
    const known = rules.shapes[shape];
    if (!known) return [];
    const isPaintKept = isAlike && paint?.length === known.forms[0].cells.length;
    const fruits = rules.fruits ? (isPaintKept ? paint : paintFor(rules, known, random)) : undefined;
    return [{ shape, paint: fruits, pose: isAlike && isSameSize ? pose : undefined }];
  }
  return withSetup(game, {
    board: well.cells,
    queue: queue.flatMap(carried),
    hold: hold && rules.actions.includes("hold") ? carried(hold)[0] : undefined,
  });
}

function startOf({ mode, options }: Choice, seed: number, gravity: boolean): Game {
  const game = newGame(mode, options, seed);
  return gravity ? game : withoutGravity(game);
}

export function blankPosition(): Game {
  return withSetup(startOf(endlessChoice(MARATHON), 0, false), {});
}

export function underRules(game: Game, choice: Choice, gravity: boolean): Game {
  return fitted(startOf(choice, game.seed, gravity), game.rules, setupOf(game));
}

/** Versus names the mode whose rules it wraps, but for the modern ones, which are Marathon's. */
function soloChoice({ mode, options, rules }: Game): Choice {
  if (!rules.versus) return { mode, options };
  return endlessChoice(SOLO_MODES.find(({ id }) => id === options.rules) ?? MARATHON, options);
}

/** One seat's board at a moment of any game. */
export function positionAt(game: Game, match: Match, seat: number, gravity = false): Game {
  return fitted(startOf(soloChoice(game), game.seed, gravity), game.rules, boardSetupAt(game, match, seat));
}
