/** One page of one of a server's leaderboards, and the player's own place on it. */
import { type Leaderboard, leaderboardKey, type OwnStanding, type ScoreRow } from "../../net/leaderboard.ts";
import type { Shell } from "../screen.ts";
import { createErrands } from "./errands.ts";

/** So that going down the list of modes does not ask for each on the way. */
const SETTLE_MS = 150;
/** For a run that has just ended to be stored. */
const STORED_AFTER_MS = 1500;

export interface BoardReader {
  page: number;
  /** Each is undefined until it is known. */
  entries?: readonly ScoreRow[];
  standing?: OwnStanding;
  trouble?: string;
  /** Goes to its first page, unless it is already on show. */
  show(board: Leaderboard, bots: boolean): void;
  turnTo(page: number): void;
  /** What is known stays on show meanwhile. With `expectsNews` it asks a second time, a moment later. */
  refresh(expectsNews?: boolean): void;
  /** Answers whether anything has changed. */
  advance(): boolean;
  wakeMs(): number;
  close(): void;
}

export function createBoardReader(shell: Shell, address: string): BoardReader {
  const errands = createErrands(shell, address), failed = (words: string): void => void (reader.trouble = words);
  let shown: { readonly board: Leaderboard; readonly bots: boolean } | undefined;

  function ask(): void {
    const { board, bots } = shown!;
    errands.ask({ kind: "scores", board, bots, page: reader.page }, (entries) => reader.entries = entries, failed);
    errands.ask({ kind: "standing", board }, (standing) => reader.standing = standing, failed);
  }

  function askAfter(ms: number): void {
    errands.close();
    reader.trouble = undefined;
    errands.after(ms, ask);
  }

  const reader: BoardReader = {
    page: 1,
    show(board, bots): void {
      if (shown?.bots === bots && leaderboardKey(shown.board) === leaderboardKey(board)) return;
      shown = { board, bots };
      Object.assign(reader, { page: 1, entries: undefined, standing: undefined });
      askAfter(SETTLE_MS);
    },
    turnTo(page): void {
      Object.assign(reader, { page, entries: undefined });
      askAfter(0);
    },
    refresh(expectsNews): void {
      askAfter(0);
      if (expectsNews) errands.after(STORED_AFTER_MS, ask);
    },
    advance(): boolean {
      const isDue = errands.wakeMs() <= shell.nowMs;
      errands.advance();
      return isDue;
    },
    wakeMs: errands.wakeMs,
    close: errands.close,
  };
  return reader;
}
