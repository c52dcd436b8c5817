/** A server's leaderboards: one for the daily game and for each mode, with the ways to a ranked run and to replays. */
import { VERSUS } from "../../../modes/versus.ts";
import { DAILY, type Leaderboard, MOST_PAGES, PAGE_ROWS, type ScoreRow } from "../../../net/leaderboard.ts";
import type { ReplayLink } from "../../../net/link.ts";
import { capitals, formatCount } from "../../../text/notation.ts";
import {
  drawLeaderboardFoot,
  drawRankedLine,
  leaderboardLayout,
  type RankedLine,
} from "../../../view/screens/leaderboard.ts";
import { keyOfLetter } from "../../controls/key_labels.ts";
import { intentOf, type Item } from "../../menus/list_control.ts";
import { MENU_MODES, modeRow } from "../../menus/mode_list.ts";
import { CHOOSE, type Hint, pageScreen } from "../../menus/page.ts";
import { createPanes } from "../../menus/panes.ts";
import { createBoardReader } from "../../online/board_reader.ts";
import { meritKey, meritOn, standingWords } from "../../online/boards.ts";
import { copyReplayLink, LINK_LETTER } from "../../online/servers.ts";
import type { Screen, ScreenEvent, Shell } from "../../screen.ts";
import { openNamed } from "../online/name.ts";
import { fetchedReplayScreen } from "./fetched_replay.ts";
import { quickMatchRows, type RulesChoice } from "./rules_choice.ts";
import { rankedRunScreen } from "./run.ts";

interface EntryRow extends Item {
  readonly link?: ReplayLink;
}

function lineRow(line: RankedLine): Item {
  return { label: "", draw: (canvas, box, lit) => drawRankedLine(canvas, box, line, lit) };
}

export function leaderboardsScreen(shell: Shell, address: string, chosen: RulesChoice): Screen {
  const { say } = shell, reader = createBoardReader(shell, address), linkKey = keyOfLetter(shell.host, LINK_LETTER);
  let bots = false, hasPlayed = false;

  function boardOf(subject: number): Leaderboard {
    const mode = MENU_MODES[subject - 1]?.id ?? DAILY;
    return mode === VERSUS.id ? { mode, rules: chosen.rules } : { mode };
  }

  function runRow(board: Leaderboard): Item {
    function choose(): void {
      hasPlayed = true;
      openNamed(shell, () => rankedRunScreen(shell, address, board));
    }
    const isSpent = board.mode === DAILY && reader.standing?.best;
    return { id: "play", label: say(isSpent ? "daily-again" : "board-play"), isButton: true, choose };
  }

  function entryRow(board: Leaderboard, entry: ScoreRow): EntryRow {
    const { rank, name, game: id } = entry, link = { address, id }, best = reader.standing?.best;
    // Two rivals' latest round is the same one.
    const look = !bots && best?.game === id && best.rank === rank ? "own" : undefined;
    return {
      ...lineRow({ rank: formatCount(say, rank), name, merit: meritOn(say, board, entry), look }),
      link,
      choose: () => shell.open(fetchedReplayScreen(shell, link)),
    };
  }

  function turnRow(page: number): Item {
    const [first, last] = [(page - 1) * PAGE_ROWS + 1, page * PAGE_ROWS].map((count) => formatCount(say, count));
    function choose(): void {
      reader.turnTo(page);
      Object.assign(panes.details, {
        rows: [],
        selected: panes.details.rows.findIndex(({ id }) => id === "who") + 1,
        top: 0,
      });
    }
    return { label: say("board-page", { first, last }), choose };
  }

  function tableRows(board: Leaderboard): Item[] {
    const { entries, page, trouble } = reader;
    const [name, merit] = [say("records-name"), say(meritKey(board))].map((words) => capitals(say, words));
    const heading = { ...lineRow({ rank: "", name, merit, look: "heading" }), isHeading: true };
    const instead = trouble
      ? { label: say("server-retry"), choose: () => reader.refresh() }
      : { label: say(!entries ? "server-asking" : page > 1 ? "board-empty.more" : "board-empty") };
    return [
      ...page > 1 ? [turnRow(page - 1)] : [],
      ...entries?.length ? [heading, ...entries.map((entry) => entryRow(board, entry))] : [instead],
      ...entries?.length === PAGE_ROWS && page < MOST_PAGES ? [turnRow(page + 1)] : [],
    ];
  }

  function rowsOf(subject: number): Item[] {
    const board = boardOf(subject);
    reader.show(board, bots);
    return [
      ...board.rules ? quickMatchRows(shell, address, chosen) : [runRow(board)],
      {
        id: "who",
        label: say("records-show"),
        value: say(bots ? "board-who.bots" : "board-who"),
        adjust: () => bots = !bots,
      },
      ...tableRows(board),
    ];
  }

  const panes = createPanes(shell, {
    subjects: () => [{ label: say("menu-daily") }, ...MENU_MODES.map((mode) => modeRow(say, mode))],
    rowsOf,
    layoutOf: (card) => leaderboardLayout(shell.sheet, card).list,
  });
  const selectedLink = (): ReplayLink | undefined =>
    panes.inDetails() ? (panes.details.rows[panes.details.selected] as EntryRow).link : undefined;

  function handle(event: ScreenEvent): boolean {
    const link = selectedLink(), isKey = event.kind === "copy" || (event.kind === "press" && event.code === linkKey);
    if (!link || !(isKey || intentOf(event) === "erase")) return panes.handle(event);
    copyReplayLink(shell, link);
    return true;
  }

  /** A finger cannot select an entry without opening it, so it copies the link from the replay. */
  function hints(): Hint[] {
    if (!selectedLink() || shell.byTouch) return [CHOOSE, ["does-open", "confirm"]];
    return [CHOOSE, ["does-watch", "confirm"], ["does-copy-link", shell.byPad ? "erase" : { code: linkKey }]];
  }

  return pageScreen(shell, {
    enter(): void {
      panes.refresh();
      reader.refresh(hasPlayed);
      hasPlayed = false;
    },
    advance: () => reader.advance() && panes.refresh(),
    wakeMs: reader.wakeMs,
    close: reader.close,
    handle,
    hints,
    draw(canvas): void {
      const { standing, trouble } = reader, board = boardOf(panes.subjects.selected);
      const words = trouble ?? (standing ? standingWords(say, board, standing) : "");
      panes.draw(canvas, say("boards"));
      drawLeaderboardFoot(canvas, leaderboardLayout(canvas.sheet, panes.card()).foot, words);
    },
  });
}
