/** Marks where a stage's first pieces go, and shows the player's own key for each step there. */
import { type CoachedMove, movesOf, nextAction } from "../../journey/coach.ts";
import type { PieceAction } from "../../sim/actions.ts";
import type { Piece } from "../../sim/piece.ts";
import { drawCoach, type Prompt } from "../../view/journey/coach.ts";
import { sideOf } from "../../view/solid/camera.ts";
import type { Control } from "../controls/controls.ts";
import { inWorld } from "../controls/from_camera.ts";
import { controlName } from "../controls/help.ts";
import { isPadButton, keyLabel } from "../controls/key_labels.ts";
import { keysOf, type Plugin } from "../rounds/round.ts";
import type { Shell } from "../screen.ts";
import type { StageRound } from "./stage_round.ts";

/** With `guided`, it goes on through the first half of the solution, but for no more pieces than this. */
const MOST_GUIDED = 6;
const NO_ROOM_MS = 2500;

export function coachPlugin(shell: Shell, round: StageRound, guided: boolean): Plugin {
  const { say } = shell, { stage, session: { timeline } } = round, { rules } = stage.game;
  const moves = guided || stage.coached > 0 ? movesOf(stage) : [];
  const count = Math.max(stage.coached, guided ? Math.min(MOST_GUIDED, Math.ceil(moves.length / 2)) : 0);
  /** Finding a route is slow, so the answer is kept until the piece moves or the player changes device. */
  let last: { piece: Piece; controls: string; action?: PieceAction } | undefined;

  let noRoomUntilMs: number | undefined, saysNoRoom = false;

  function labelOf(control: Control): string | undefined {
    const { seats: [own], general } = keysOf(shell, round);
    const code = (own[control] ?? general[control])?.find((code) => isPadButton(code) === shell.byPad);
    return code && keyLabel(shell.host, code);
  }

  const seenAs = (action: PieceAction): PieceAction => inWorld(action, (4 - sideOf(round.seats[0].camera)) % 4);

  function actionFor(move: CoachedMove): PieceAction | undefined {
    const [player] = timeline.match.players, actions = rules.actions.filter((action) => labelOf(seenAs(action)));
    if (last?.piece !== player.piece || last.controls !== actions.join()) {
      last = {
        piece: player.piece!,
        controls: actions.join(),
        action: nextAction({ ...rules, actions }, player, move),
      };
    }
    return last.action;
  }

  function advice(): (Prompt & { hint?: Piece }) | undefined {
    const { piece, pieces } = timeline.match.players[0], move = moves[pieces];
    if (!piece || round.isOver() || count === 0) return undefined;
    const action = move && actionFor(move), words = say(`stage-${stage.id}.piece${pieces + 1}`, {}, "");
    if (!action) {
      const key = !shell.byTouch && labelOf("restart"),
        help = key ? { keys: [key], does: say("coach-again") } : undefined;
      return pieces <= count && !stage.game.gravity ? { words: say("coach-astray"), help } : undefined;
    }
    if (pieces >= count) return words ? { words } : undefined;
    const control = seenAs(action), solid = rules.size.depth > 1;
    const does = say(`coach-${control}`, {}, controlName(say, control, solid));
    return { words, help: { keys: shell.byTouch ? [] : [labelOf(control)!], does }, control, hint: move.piece };
  }

  /** Only the first time: after that the piece's own shake says it. */
  function noteRefusedTurn(): void {
    const latest = round.session.recent.findLast(({ seat }) => seat === 0);
    if (latest?.kind === "refused" && rules.size.depth === 1) noRoomUntilMs ??= latest.ms + NO_ROOM_MS;
    const shows = timeline.match.ms < (noRoomUntilMs ?? 0);
    if (shows !== saysNoRoom) shell.redraw();
    saysNoRoom = shows;
  }

  return {
    advance: noteRefusedTurn,
    wakeMs: () => saysNoRoom && !round.isOver() ? (round.session.originMs ?? Infinity) + noRoomUntilMs! : Infinity,
    amend: (show) => ({ ...show, seats: show.seats.with(0, { ...show.seats[0], hint: advice()?.hint }) }),
    drawOver(canvas, show): void {
      const prompt = saysNoRoom ? { ...advice(), words: say("coach-no-room") } : advice();
      if (prompt) drawCoach(canvas, show, prompt, stage.game.gravity);
    },
  };
}
