/** The mode picker. It follows from the list of modes, and names none. */
import { MODES } from "../../modes/list.ts";
import { defaultOptions, type Mode, type Options } from "../../modes/mode.ts";
import { chooseOptions } from "../../record/choice.ts";
import { withoutGravity } from "../../record/game.ts";
import { drawModeCard, OPTION_LIST } from "../../view/screens/mode_card.ts";
import { drawPage } from "../../view/screens/page.ts";
import { formatMerit } from "../../view/screens/score_table.ts";
import { continueGame } from "../game/keeping.ts";
import { variantOf } from "../history.ts";
import { type Choice, gameFor } from "../launch.ts";
import { guideFrames } from "../menus/guide_frames.ts";
import type { Item } from "../menus/list_control.ts";
import { nextChoice, optionRow } from "../menus/option_rows.ts";
import { pageScreen } from "../menus/page.ts";
import { createPanes } from "../menus/panes.ts";
import type { Screen, Shell } from "../screen.ts";
import { guideScreen } from "./guide.ts";

const PRACTICE = ["Off", "On", "No gravity"];
const PLAYERS = ["Person", "Bot 1, easy", "Bot 2", "Bot 3", "Bot 4", "Bot 5, hard"];

/** Those of the mode's latest stored game. */
function lastOptions({ host }: Shell, mode: Mode): Options {
  try {
    return chooseOptions(mode, JSON.parse(host.history.variants(mode)[0] ?? "{}"));
  } catch {
    return defaultOptions(mode); // It was stored by a later version, with options that this one lacks.
  }
}

/** `launched` is what the command line chose, if anything. */
export function modesScreen(shell: Shell, launched?: Choice): Screen {
  const chosen = new Map(
    MODES.map((mode) => [mode, mode === launched?.mode ? launched.options : lastOptions(shell, mode)]),
  );
  const players = [PLAYERS[0], PLAYERS[0]];
  const practices = new Map(MODES.map((mode) => [mode, PRACTICE[0]]));
  const isForTwo = (mode: Mode): boolean => mode.rules(chosen.get(mode)!).startLevels.length > 1;

  function play(mode: Mode): void {
    const game = gameFor({ mode, options: chosen.get(mode)! }, shell.nextSeed(), shell.settings.handling);
    const practice = practices.get(mode);
    if (isForTwo(mode)) {
      return shell.play({
        game,
        details: { bots: players.map((player) => PLAYERS.indexOf(player)) },
      });
    }
    shell.play({
      game: practice === "No gravity" ? withoutGravity(game) : game,
      details: { practice: practice !== "Off" },
    });
    if (practice !== "Off") shell.notify("Practice: undo and hints, but no high score.");
  }

  function rowsOf(mode: Mode): Item[] {
    const values = chosen.get(mode)!, practice = practices.get(mode)!;
    const options = Object.entries(mode.options).filter(([, option]) => option.matters?.(values) ?? true)
      .map(([name, option]) =>
        optionRow(option, values[name], (value) => chosen.set(mode, { ...values, [name]: value }))
      );
    const company: Item[] = ["Left player", "Right player"].map((label, seat) => {
      return { label, value: players[seat], adjust: (by) => players[seat] = nextChoice(PLAYERS, players[seat], by) };
    });
    const alone: Item = {
      label: "Practice",
      value: practice,
      adjust: (by) => practices.set(mode, nextChoice(PRACTICE, practice, by)),
    };
    const guide = { label: "How to play", choose: () => shell.show(guideScreen(shell, mode, () => play(mode))) };
    const rows = isForTwo(mode) ? [...company, ...options] : [...options, alone];
    const saved = shell.host.history.lastUnfinished(mode);
    const resume = saved ? [{ label: "Continue the saved game", choose: () => continueGame(shell, saved.id) }] : [];
    return [{ label: `Play ${mode.title}` }, ...resume, guide, ...rows].map((row) => ({
      choose: () => play(mode),
      ...row,
    }));
  }

  const panes = createPanes(shell, {
    subjects: MODES.map((mode) => ({ label: mode.title, choose: () => play(mode) })),
    first: launched && MODES.indexOf(launched.mode),
    rowsOf: (subject) => rowsOf(MODES[subject]),
    layoutOf: () => OPTION_LIST,
  });

  return pageScreen(shell, {
    handle: panes.handle,
    back: shell.openTitle,
    hints: () => [["Choose", "up", "down"], panes.inDetails() ? ["Change", "left", "right"] : ["Options", "right"], [
      "Play",
      "confirm",
    ]],
    draw(scene): void {
      const mode = MODES[panes.subjects.selected];
      const [best] = shell.host.history.top(mode, variantOf(mode, chosen.get(mode)!));
      panes.refresh(); // A game may have been saved or finished since this was last on screen.
      drawPage(scene, "Choose a game");
      drawModeCard(
        scene,
        guideFrames(mode, shell.settings.look)[0],
        best && `${formatMerit(mode, best)}  ${best.name}`.trim(),
      );
      panes.draw(scene);
    },
  });
}
