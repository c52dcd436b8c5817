/** Every stored game: the best and the latest of each mode, a chart of progress, and the way to their replays. */
import { MODES } from "../../modes/list.ts";
import type { Mode } from "../../modes/mode.ts";
import { formatDate } from "../../view/format.ts";
import { drawPage } from "../../view/screens/page.ts";
import { drawProgress, formatMerit, RECORD_LIST } from "../../view/screens/score_table.ts";
import type { Entry } from "../history.ts";
import type { Item } from "../menus/list_control.ts";
import { describeValue, nextChoice } from "../menus/option_rows.ts";
import { pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { recordCard } from "./record_card.ts";

function describeVariant(mode: Mode, variant: string): string {
  const options = Object.entries(JSON.parse(variant) as Record<string, number | string | boolean>);
  return options.map(([name, value]) => `${mode.options[name]?.label ?? name}: ${describeValue(value, {})}`).join(
    ", ",
  ) || "Standard";
}

export function recordsScreen(shell: Shell): Screen {
  const { history } = shell.host;
  const chosenVariants = new Map<Mode, string>();
  let best = true, games: Entry[] = [];

  function entryRow(mode: Mode, entry: Entry, place: number): Item {
    const remark = entry.status === "playing" ? "(unfinished)" : entry.ranked ? "" : "(unranked)";
    const words = best
      ? [`${place + 1}.`, entry.name || formatDate(entry.savedAt)]
      : [formatDate(entry.savedAt), entry.name, remark];
    const choose = (): void => shell.show(recordCard(shell, mode, entry, screen));
    return { label: words.filter((word) => word).join("  "), value: formatMerit(mode, entry), choose };
  }

  function rowsOf(mode: Mode): Item[] {
    const played = history.variants(mode), variants = played.length > 0 ? played : ["{}"];
    const variant = chosenVariants.get(mode) ?? variants[0];
    games = history.games(mode, variant);
    return [
      { label: "Show", value: best ? "Top ten" : "Every game", adjust: () => best = !best },
      {
        label: "Options",
        value: describeVariant(mode, variant),
        adjust: (by) => chosenVariants.set(mode, nextChoice(variants, variant, by)),
      },
      ...(best ? history.top(mode, variant) : games).map((entry, place) => entryRow(mode, entry, place)),
    ];
  }

  const panes = createPanes(shell, {
    subjects: MODES.map((mode) => ({ label: mode.title })),
    rowsOf: (subject) => rowsOf(MODES[subject]),
    layoutOf: () => RECORD_LIST,
  });
  const screen = pageScreen(shell, {
    handle: panes.handle,
    back: shell.openTitle,
    hints: () => [["Choose", "up", "down"], ["Open", "confirm"]],
    draw(scene): void {
      drawPage(scene, "Records");
      panes.draw(scene);
      drawProgress(scene, MODES[panes.subjects.selected], games.filter((entry) => entry.ranked).reverse());
    },
  });
  return screen;
}
