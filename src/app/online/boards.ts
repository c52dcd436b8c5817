/** A server's leaderboards in the player's words. */
import { VERSUS } from "../../modes/versus.ts";
import { DAILY, type Leaderboard, MOST_PAGES, type OwnStanding, PAGE_ROWS } from "../../net/leaderboard.ts";
import { chooseMode } from "../../record/choice.ts";
import { formatCount, formatTime } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Scored } from "../../view/screens/score_table.ts";

export function boardTitle(say: Say, { mode }: Leaderboard): string {
  return say(mode === DAILY ? "menu-daily" : `mode-${mode}`);
}

export function goesByTime({ mode }: Leaderboard): boolean {
  return mode !== DAILY && Boolean(chooseMode(mode).byTime);
}

/** The catalogue's key for what the board ranks by. */
export function meritKey(board: Leaderboard): string {
  return board.mode === VERSUS.id ? "board-rating" : goesByTime(board) ? "figure-time" : "figure-score";
}

export function meritOn(say: Say, board: Leaderboard, { score, ms }: Pick<Scored, "score" | "ms">): string {
  return goesByTime(board) ? formatTime(say, ms, 3) : formatCount(say, score);
}

function rankWords(say: Say, rank: number | null): string {
  return say(rank ? "board-rank" : "board-rank.beyond", { rank: formatCount(say, rank ?? MOST_PAGES * PAGE_ROWS) });
}

export function standingWords(say: Say, board: Leaderboard, { best }: OwnStanding): string {
  const key = board.mode === VERSUS.id ? "board-own-rating" : board.mode === DAILY ? "board-own-try" : "board-own";
  return best ? say(key, { merit: meritOn(say, board, best), rank: rankWords(say, best.rank) }) : say(`${key}.none`);
}
