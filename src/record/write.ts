/** Writes a game file that `readGame` reads back as the same game. */
import type { Input } from "../sim/actions.ts";
import { DEFAULT_HANDLING } from "../sim/handling.ts";
import { hashMatch } from "../sim/hash.ts";
import type { Rules } from "../sim/rules.ts";
import { type Ordered, seatCount } from "../sim/start.ts";
import type { Match } from "../sim/state.ts";
import { createWell } from "../sim/well.ts";
import { writeBoard } from "./board_text.ts";
import { FORMAT, type Game, type Result } from "./game.ts";

export function resultOf(match: Match): Result {
  const players = match.players.map(({ score, lines, pieces }) => ({ score, lines, pieces }));
  return { ms: match.ms, hash: hashMatch(match), players };
}

/** The game that `inputs` made, as far as `match` has got. */
export function recording(game: Game, inputs: readonly Input[], match: Match): Game {
  const played = inputs.findLastIndex((input) => input.ms <= match.ms) + 1;
  const recorded = { ...game, inputs: inputs.slice(0, played), until: match.ms, result: resultOf(match) };
  if (!game.online) return recorded;
  return { ...recorded, online: { ...game.online, arrivals: game.online.arrivals.filter(({ ms }) => ms <= match.ms) } };
}

export function inputEntries(inputs: readonly Input[]): [number, string][] {
  const entries: [number, string][] = [];
  for (const { ms, action, down } of inputs) {
    const last = entries.at(-1);
    if (!down && last?.[0] === ms && last[1] === `+${action}`) last[1] = action;
    else entries.push([ms, `${down ? "+" : "-"}${action}`]);
  }
  return entries;
}

function queueEntry(rules: Rules, { shape, paint, pose }: Ordered): unknown {
  if (!paint && !pose) return shape;
  return { shape, at: pose?.at.slice(0, rules.size.depth === 1 ? 2 : 3), turns: pose?.orientation, fruits: paint };
}

function playerEntry({ rules, players, inputs }: Game, seat: number): Record<string, unknown> {
  const { board, queue, hold, handling = DEFAULT_HANDLING } = players[seat] ?? {};
  const well = createWell(rules.size);
  well.cells.set(board ?? []);
  return {
    board: board && writeBoard(well),
    queue: queue?.map((ordered) => queueEntry(rules, ordered)),
    hold: hold && queueEntry(rules, hold),
    handling,
    inputs: inputEntries(inputs.filter((input) => input.seat === seat)),
  };
}

/** Every option and handling value is written out, so that a later change of default cannot change the game. */
export function writeGame(game: Game): string {
  return fileOf(game, Array.from({ length: seatCount(game.rules, game) }, (_, seat) => playerEntry(game, seat)));
}

/** A game for one as it starts. It names no handling, so whoever plays it has their own. */
export function writePosition(game: Game): string {
  const { board, queue, hold } = playerEntry(game, 0);
  return fileOf({ ...game, until: 0, result: undefined }, [{ board, queue, hold }]);
}

function fileOf(game: Game, players: readonly unknown[]): string {
  const { mode, seed, options, timeLimit, until, result } = game;
  const gravity = game.gravity ? undefined : false;
  const puzzle = game.puzzle && { ...game.puzzle, solution: inputEntries(game.puzzle.solution) };
  const online = game.online && {
    names: game.online.names,
    garbage: game.online.arrivals.map(({ ms, from, seat, rows }) => [ms, from, seat, rows]),
  };
  const format = online ? FORMAT : 1;
  return `${
    JSON.stringify({ format, mode: mode.id, seed, options, gravity, timeLimit, players, online, until, result, puzzle })
  }\n`;
}
