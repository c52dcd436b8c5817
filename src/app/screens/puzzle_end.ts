import type { Game } from "../../record/game.ts";
import { PUZZLES } from "../../record/puzzle_list.ts";
import { drawGame } from "../../view/game.ts";
import { cardScreen } from "../menus/card.ts";
import { builtInPuzzleOf } from "../rounds/built_in_puzzles.ts";
import type { LocalRound } from "../rounds/local_round.ts";
import { isSolved } from "../rounds/plugins/puzzle.ts";
import { restart } from "../rounds/rematch.ts";
import { keysOf, roundShow } from "../rounds/round.ts";
import type { Screen, Shell } from "../screen.ts";
import { editorRows } from "./editor/round_rows.ts";
import { startPuzzle } from "./puzzles.ts";
import { replayScreen } from "./replay.ts";

/** A solution's last clears need this long to play out. */
const SOLUTION_TAIL_MS = 2500;

/** Solutions are made for the puzzle's handling or the default, not for the player's own. */
function solutionOf(game: Game): Game {
  const { solution: inputs, handling } = game.puzzle!, players = [{ ...game.players[0], handling }];
  return { ...game, players, inputs, until: (inputs.at(-1)?.ms ?? 0) + SOLUTION_TAIL_MS };
}

export function puzzleEndScreen(shell: Shell, round: LocalRound): Screen {
  const { say } = shell, { game } = round.setup, solved = isSolved(round), builtIn = builtInPuzzleOf(round.setup);
  const next = solved && builtIn ? PUZZLES[PUZZLES.indexOf(builtIn) + 1] : undefined;
  const again = (): void => restart(shell, round), back = (): void => shell.goTo("puzzles");
  const watch = (): void => shell.open(replayScreen(shell, { game: solutionOf(game), details: {} }));
  const isKept = solved && round.setup.details.trial, toEditor = builtIn ? [] : editorRows(shell, round, solved);
  shell.host.sound.play({ name: solved ? "win" : "lose" });

  return cardScreen(shell, {
    title: say(solved ? "puzzle-end-solved" : "puzzle-end-failed"),
    note: () => game.puzzle!.title,
    rows: [
      ...next ? [{ label: say("puzzle-end-next"), choose: () => startPuzzle(shell, next) }] : [],
      ...isKept ? toEditor : [],
      { label: say("puzzle-end-again"), choose: again },
      ...game.puzzle!.solution.length > 0 ? [{ label: say("puzzle-end-solution"), choose: watch }] : [],
      ...isKept ? [] : toEditor,
      { label: say("menu-puzzles"), choose: back },
    ],
    back,
    restart: again,
    keys: () => keysOf(shell, round),
    drawUnder: (canvas) => drawGame(canvas, { ...roundShow(shell, round), recent: [] }),
  });
}
