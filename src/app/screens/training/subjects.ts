/** The trainers as subjects of the Puzzles screen. It asks the history, so it is not for `draw`. */
import { type Drill, DRILLS } from "../../../training/drills.ts";
import { DIAGRAM_WIDTH, layoutsOf } from "../../../training/layout.ts";
import { type Opener, OPENERS } from "../../../training/openers.ts";
import { trainingGame } from "../../../training/training_game.ts";
import type { Show } from "../../../view/show.ts";
import type { Item } from "../../menus/list_control.ts";
import { stillShow } from "../../rounds/local_round.ts";
import { startSession } from "../../rounds/session.ts";
import type { Shell } from "../../screen.ts";
import { countOf, percentOf, RECORD_OF, storedRecord } from "../../training/records.ts";
import { trainerScreen } from "./loading.ts";

export type TrainingRow = Item & { readonly note: string; readonly picture?: Show };

export interface TrainingSubject {
  readonly label: string;
  readonly value?: string;
  readonly rows: TrainingRow[];
}

function pictureOf(shell: Shell, shape: string, board?: Uint8Array): Show {
  const game = trainingGame(0, [shape], board);
  return stillShow(shell, { setup: { game, details: {} }, session: startSession(game) });
}

/** The first bag's stack, under the piece that is kept for the pay-off. */
function openerPicture(shell: Shell, opener: Opener): Show {
  const [{ slots, free, rows }] = layoutsOf(opener, false), board = new Uint8Array(rows.length * DIAGRAM_WIDTH);
  for (const { shape, cells } of slots.filter(({ bag, spinRows }) => bag === 1 && spinRows === 0)) {
    for (const cell of cells) board[cell] = shape.charCodeAt(0);
  }
  return pictureOf(shell, free.length > 0 ? "I" : "T", board);
}

function openerRow(shell: Shell, opener: Opener): TrainingRow {
  const { say, host: { history } } = shell, { id } = opener;
  const record = storedRecord(history, RECORD_OF.opener(id)), memory = storedRecord(history, RECORD_OF.memory(id));
  const sentences = [
    say(`opener-${id}.lesson`),
    ...record.tries > 0 ? [say("opener-record", { count: countOf(say, record) })] : [],
    ...memory.tries > 0 ? [say("opener-record.memory", { count: countOf(say, memory) })] : [],
  ];
  return {
    label: say(`opener-${id}`),
    value: record.tries > 0 ? percentOf(say, record) : "",
    note: sentences.join(" "),
    picture: openerPicture(shell, opener),
    choose: () => shell.open(trainerScreen(shell, ({ openerScreen }) => openerScreen(shell, opener))),
  };
}

function drillRow(shell: Shell, drill: Drill): TrainingRow {
  const { say } = shell, record = storedRecord(shell.host.history, RECORD_OF.drill(drill.id));
  const sentences = [
    say(`drill-${drill.id}.lesson`),
    ...record.tries > 0
      ? [say("drill-record", { count: countOf(say, record), streak: String(record.bestStreak) })]
      : [],
  ];
  return {
    label: say(`drill-${drill.id}`),
    value: record.tries > 0 ? percentOf(say, record) : "",
    note: sentences.join(" "),
    picture: pictureOf(shell, drill.shapes[0]),
    choose: () => shell.open(trainerScreen(shell, ({ drillScreen }) => drillScreen(shell, drill))),
  };
}

export function trainingSubjects(shell: Shell): TrainingSubject[] {
  return [
    { label: shell.say("training-openers"), rows: OPENERS.map((opener) => openerRow(shell, opener)) },
    { label: shell.say("training-finesse"), rows: DRILLS.map((drill) => drillRow(shell, drill)) },
  ];
}
