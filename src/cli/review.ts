import type { Game } from "../record/game.ts";
import { oneLine } from "../record/text.ts";
import { accuracyOf, GRADES, isAtLeast } from "../review/grades.ts";
import { type GradedMove, reviewSeat } from "../review/review.ts";
import { cellsOf } from "../sim/piece.ts";
import { seatCount } from "../sim/start.ts";
import { ENGLISH } from "../text/english.ts";
import { formatTime } from "../text/notation.ts";
import type { Arguments } from "./arguments.ts";
import { loadGames } from "./game_file.ts";
import { print } from "./print.ts";

function reasonOf({ better }: GradedMove): string | undefined {
  return better && ENGLISH(`reason-${better.reason.kind}`, { count: better.reason.count });
}

function moveEntry({ rules }: Game, move: GradedMove): unknown {
  const { lockMs, grade, standing } = move, plan = move.better?.plan;
  const better = plan && {
    shape: plan.piece.shape,
    cells: cellsOf(plan.piece).map((cell) => cell.slice(0, rules.size.depth === 1 ? 2 : 3)),
    hold: plan.hold,
  };
  return { ms: lockMs, grade, standing, reason: reasonOf(move), better };
}

function jsonLine(game: Game, seats: readonly GradedMove[][]): string {
  return JSON.stringify({
    players: seats.map((moves) => ({ accuracy: accuracyOf(moves), moves: moves.map((move) => moveEntry(game, move)) })),
  });
}

function seatLines(name: string, moves: readonly GradedMove[]): string[] {
  if (moves.length === 0) return [`${name}: no piece was placed`];
  const counts = GRADES.map((grade) => `${grade} ${moves.filter((move) => move.grade === grade).length}`);
  const marked = moves.flatMap((move, i) => {
    const place = `${formatTime(ENGLISH, move.lockMs, 1).padStart(9)}  piece ${String(i + 1).padEnd(5)}`;
    return isAtLeast(move.grade, "inaccuracy") ? [`${place} ${move.grade.padEnd(10)}  ${reasonOf(move)}`] : [];
  });
  return [`${name}: accuracy ${accuracyOf(moves).toFixed(1)}; ${counts.join(", ")}`, ...marked];
}

export async function main({ operands: [path], flags }: Arguments): Promise<void> {
  const games = await loadGames(path);
  for (const [i, game] of games.entries()) {
    const seats = Array.from({ length: seatCount(game.rules, game) }, (_, seat) => [...reviewSeat(game, seat)]);
    const nameOf = (seat: number): string =>
      (games.length > 1 ? `game ${i + 1}, ` : "") + oneLine(game.online?.names[seat] ?? `player ${seat + 1}`);
    const lines = flags.json ? [jsonLine(game, seats)] : seats.flatMap((moves, seat) => seatLines(nameOf(seat), moves));
    if (!print(lines.join("\n"))) break;
  }
}
