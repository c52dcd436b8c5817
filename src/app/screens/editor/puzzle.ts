/** The editor's page that makes a position a puzzle: its goal and its words, and saving it. */
import { LIMITS } from "../../../record/game.ts";
import type { PuzzleGoal } from "../../../record/puzzle.ts";
import { shortened } from "../../../view/ui/label.ts";
import type { Bench } from "../../editor/bench.ts";
import { copyFile, savePuzzle, tryDraft } from "../../editor/commands.ts";
import { gameOf, piecesGiven } from "../../editor/draft.ts";
import { fieldScreen } from "../../menus/field_page.ts";
import { listScreen, type NotedItem } from "../../menus/list_page.ts";
import { describeValue } from "../../menus/option_rows.ts";
import type { Screen, Shell } from "../../screen.ts";

const MOST = { lines: 999, chain: 30, tSpin: 3, pieces: 999 };

export function puzzleScreen(shell: Shell, bench: Bench): Screen {
  const { say } = shell, opened = bench.draft;
  const ask = (changes: Partial<PuzzleGoal>): void =>
    bench.change({ ...bench.draft, goal: { ...bench.draft.goal, ...changes }, solved: undefined }, opened);

  function countRow(part: keyof typeof MOST, label: string, note: string): NotedItem {
    const count = bench.draft.goal?.[part] ?? (part === "pieces" ? piecesGiven(bench.draft) : 0);
    const least = part === "pieces" ? 1 : 0;
    return {
      id: part,
      label,
      value: count > 0 ? String(count) : say("goal-not-asked"),
      note,
      adjust: (by) => ask({ [part]: Math.max(least, Math.min(MOST[part], count + by)) }),
    };
  }

  function wordsRow(part: "title" | "lesson", shown = ""): NotedItem {
    function confirm(typed: string): void {
      bench.change({ ...bench.draft, [part]: typed });
      shell.back();
    }
    const field = { wordsKey: `editor-${part}-field`, first: bench.draft[part] ?? "", longest: LIMITS[part], confirm };
    return {
      id: part,
      label: say(field.wordsKey),
      value: shortened(bench.draft[part] || shown, 19, 190),
      note: say(`${field.wordsKey}.advice`),
      choose: () => shell.open(fieldScreen(shell, field)),
    };
  }

  function rows(): NotedItem[] {
    const { draft } = bench, game = gameOf(say, draft), { rules, puzzle } = game, empty = draft.goal?.empty ?? false;
    const note = puzzle ? gameOf(say, { ...draft, lesson: "" }).puzzle!.lesson : say("editor-needs-goal");
    const action = (id: string, choose: () => void, value?: string): NotedItem => {
      return { id, label: say(id), note: say(`${id}.note`), value, choose };
    };
    return [
      countRow("lines", say(rules.size.depth > 1 ? "goal-row-layers" : "goal-row-rows"), note),
      ...rules.fruits ? [countRow("chain", say("goal-row-chain"), note)] : [],
      ...rules.spin ? [countRow("tSpin", say("goal-row-t-spin"), note)] : [],
      {
        id: "empty",
        label: say("goal-row-empty"),
        value: describeValue(say, empty),
        note,
        adjust: () => ask({ empty: !empty }),
      },
      countRow("pieces", say("goal-row-pieces"), note),
      wordsRow("title", say("editor-untitled")),
      wordsRow("lesson", puzzle?.lesson),
      action("editor-solve", () => tryDraft(shell, draft), draft.solved && say("puzzles-solved")),
      action("editor-save", () => savePuzzle(shell, draft, false)),
      ...draft.file.name ? [action("editor-save-new", () => savePuzzle(shell, draft, true))] : [],
      action("editor-copy-file", () => copyFile(shell, game)),
    ];
  }

  return listScreen(shell, { title: say("editor-puzzle"), rows });
}
