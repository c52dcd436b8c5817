/** After a ranked run: how it went, where that puts the player, and the head of the leaderboard. */
import { DAILY, type Leaderboard, type OwnStanding, type ScoreRow } from "../../../net/leaderboard.ts";
import { dateOf } from "../../../record/daily.ts";
import { formatCount } from "../../../text/notation.ts";
import { drawGame } from "../../../view/game.ts";
import { drawResult, type Earned, resultLayout } from "../../../view/screens/result.ts";
import { drawTopTen } from "../../../view/screens/score_table.ts";
import { withHeldShortcuts } from "../../menus/held_shortcuts.ts";
import { controlList, createList, intentOf } from "../../menus/list_control.ts";
import { goesByTime, standingWords } from "../../online/boards.ts";
import { createErrands } from "../../online/errands.ts";
import { copyReplayLink } from "../../online/servers.ts";
import type { SharedRound } from "../../online/shared_round.ts";
import { keysOf, roundShow } from "../../rounds/round.ts";
import type { Screen, Shell } from "../../screen.ts";
import { figuresRows } from "../all_figures.ts";
import { replayScreen } from "../replay.ts";
import { openReview } from "../review/entrance.ts";

export interface RunPlace {
  readonly address: string;
  readonly board: Leaderboard;
  again(): void;
  leave(): void;
}

/** The server may be a moment in storing the run. */
const ASK_AGAIN_MS = 1000, MOST_ASKS = 8;

export function runResultScreen(shell: Shell, round: SharedRound, place: RunPlace): Screen {
  const { say } = shell, { address, again, leave } = place, errands = createErrands(shell, address);
  const { game: id } = round.view.result!, { game: { mode }, details: { daily } } = round.saved();
  const board = daily === undefined ? place.board : { ...place.board, date: dateOf(daily) };
  const { ms, players: [{ score, outcome }] } = round.view.match, link = id === null ? undefined : { address, id };
  const isUnfinished = goesByTime(board) && outcome !== "won";
  let earned: Earned = { gap: say("run-rank.asking") }, entries: readonly ScoreRow[] = [];

  /** Whether the server has yet to put this run in the place of `best`. */
  function isAwaited({ best }: OwnStanding): boolean {
    if (isUnfinished || best?.game === id) return false;
    return !best || (board.mode !== DAILY && (goesByTime(board) ? ms < best.ms : score > best.score));
  }

  function earnedBy(standing: OwnStanding): Earned {
    const { best } = standing, own = standingWords(say, board, standing);
    if (isUnfinished) return { gap: say("run-rank.unfinished") };
    if (isAwaited(standing)) return { gap: say("run-rank.late") };
    if (best!.game !== id) return { gap: say(board.mode === DAILY ? "run-rank.spent" : "run-rank.stands", { own }) };
    return {
      headline: best!.rank ? say("run-rank", { rank: formatCount(say, best!.rank) }) : say("ending-best"),
      gap: own,
    };
  }

  function ask(tries: number): void {
    const askAgain = (): void => tries < MOST_ASKS ? errands.after(ASK_AGAIN_MS, () => ask(tries + 1)) : undefined;
    errands.ask({ kind: "standing", board }, (standing) => {
      if (isAwaited(standing) && tries < MOST_ASKS) return askAgain();
      earned = earnedBy(standing);
      if (earned.headline) shell.host.sound.play({ name: "record" });
      errands.ask({ kind: "scores", board, bots: false, page: 1 }, (rows) => entries = rows, () => {});
    }, (words) => {
      earned = { gap: words };
      askAgain();
    });
  }

  const list = createList([
    { label: say("result-again"), choose: again },
    { label: say("result-watch"), choose: () => shell.open(replayScreen(shell, round.saved(), { link })) },
    { label: say("review-open"), choose: () => openReview(shell, round.saved(), screen.draw, false) },
    ...link ? [{ label: say("run-copy"), choose: () => copyReplayLink(shell, link) }] : [],
    ...figuresRows(shell, () => roundShow(shell, round)),
    { label: say("run-to-board"), choose: leave },
  ]);
  const screen = withHeldShortcuts(shell, () => keysOf(shell, round), again, {
    advance: errands.advance,
    wakeMs: errands.wakeMs,
    close: errands.close,
    handle: (event) =>
      intentOf(event) === "back" ? leave() : controlList(shell, list, resultLayout(shell.sheet, list).list, event),
    draw(canvas): void {
      const show = { ...roundShow(shell, round), recent: [] };
      drawGame(canvas, show);
      drawResult(canvas, show, list, undefined, earned);
      drawTopTen(canvas, resultLayout(canvas.sheet, list).side, {
        title: say("run-top-ten"),
        mode,
        entries: entries.map((entry) => ({ ...entry, savedAt: 0 })),
        marked: entries.findIndex(({ game }) => game === id),
        typing: false,
      });
    },
  });
  ask(1);
  return screen;
}
