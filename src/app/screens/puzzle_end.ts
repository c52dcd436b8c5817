import type { Game } from "../../record/game.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { puzzleIndex } from "../game/keeping.ts";
import { restart } from "../game/rematch.ts";
import { keysAt, showAt, type Table } from "../game/table.ts";
import { drawShow } from "../game/viewing.ts";
import { cardScreen } from "../menus/card.ts";
import type { Screen, Shell } from "../screen.ts";
import { puzzlesScreen, startPuzzle } from "./puzzles.ts";
import { replayScreen } from "./replay.ts";

/** A solution's last clears need this long to play out. */
const SOLUTION_TAIL_MS = 2500;

/** Solutions are made for the default handling, not for the player's own. */
function solutionOf(game: Game): Game {
  const inputs = game.puzzle!.solution, players = game.players.map((player) => ({ ...player, handling: undefined }));
  return { ...game, players, inputs, until: (inputs.at(-1)?.ms ?? 0) + SOLUTION_TAIL_MS };
}

export function puzzleEndScreen(shell: Shell, table: Table): Screen {
  const { game } = table.fixture, index = puzzleIndex(game);
  const solved = table.judge!.verdict(table.session.match) === "solved";
  const next = solved && index >= 0 ? PUZZLES[index + 1] : undefined;
  const again = (): void => restart(shell, table), back = (): void => shell.show(puzzlesScreen(shell));
  const watch = (): void =>
    shell.show(replayScreen(shell, { game: solutionOf(game), details: {} }, () => shell.show(screen)));
  shell.host.sound.play({ name: solved ? "win" : "lose" });

  const screen = cardScreen(shell, {
    title: solved ? "Solved!" : "Not quite",
    note: game.puzzle!.title,
    rows: [
      ...next ? [{ label: "Next puzzle", choose: () => startPuzzle(shell, next.game) }] : [],
      { label: "Try again", choose: again },
      { label: "Show a solution", choose: watch },
      { label: "Puzzles", choose: back },
    ],
    back,
    restart: again,
    keys: () => keysAt(shell, table),
    drawUnder: (scene) => drawShow(shell, scene, { ...showAt(shell, table), recent: [] }, false),
  });
  return screen;
}
