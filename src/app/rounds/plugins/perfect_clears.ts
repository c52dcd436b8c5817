/** Says when a perfect clear is within reach. With the hint on, it shows the way, in place of the bot's choice. */
import type { Shell } from "../../screen.ts";
import type { LocalRound } from "../local_round.ts";
import type { Plugin } from "../round.ts";
import type * as Finder from "./clear_finder.ts";

/** The rest between two slices of the search, in which keys are heard and frames are drawn. */
const REST_MS = 1;

/** As with the hint, the choice lasts from one game to the next. */
const watching = new WeakSet<Shell>();
let loaded: typeof Finder | undefined;

export async function loadClearFinder(): Promise<void> {
  loaded = await import("./clear_finder.ts");
}

export function perfectClearsPlugin(shell: Shell, round: LocalRound): Plugin {
  const { timeline } = round.session, { rules, puzzle } = timeline.game;
  // A puzzle has its own solution, and where garbage keeps coming the board is never empty.
  if (!rules.turning || puzzle || rules.garbageOwed || rules.tide) return {};
  let finder: Finder.ClearFinder | undefined;
  /** The match and the piece that were last looked at. An undo makes a new match. */
  let looked: { match: unknown; turn: string } | undefined;
  const isOn = (): boolean => watching.has(shell) && !round.isOver();

  function toggle(): void {
    looked = finder = undefined;
    if (!watching.delete(shell)) {
      watching.add(shell);
      loadClearFinder().catch(() => {
        watching.delete(shell);
        shell.notify(shell.say("perfect-missing"));
      });
    }
    shell.back();
  }

  return {
    menuRows: () =>
      round.isOver() ? [] : [{ label: shell.say(`pause-${isOn() ? "hide" : "find"}-clears`), choose: toggle }],
    advance(): void {
      if (!isOn() || !loaded) return;
      const { match } = timeline,
        [player] = match.players,
        turn = `${player.pieces} ${player.holdUsed} ${!player.piece}`;
      finder ??= loaded.createClearFinder(rules);
      if (looked?.match !== match || looked.turn !== turn) finder.look(player);
      looked = { match, turn };
      if (!finder.isThinking()) return;
      finder.think();
      if (finder.next()) shell.redraw();
    },
    wakeMs: () => isOn() && (finder?.isThinking() ?? true) ? shell.nowMs + REST_MS : Infinity,
    amend(show) {
      const hint = isOn() && shell.wantsHint && finder?.next();
      return hint ? { ...show, seats: [{ ...show.seats[0], hint }] } : show;
    },
    drawOver(canvas, show): void {
      if (isOn() && !show.hidden) finder?.draw(canvas, show, shell.wantsHint);
    },
  };
}
