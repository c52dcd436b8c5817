/** The trainers as subjects of the Puzzles screen. It asks the history, so it is not for `draw`. */
import type { Game } from "../../../record/game.ts";
import { type Drill, DRILLS } from "../../../training/drills.ts";
import { DIAGRAM_WIDTH, layoutsOf } from "../../../training/layout.ts";
import { type Opener, OPENERS } from "../../../training/openers.ts";
import { trainingGame } from "../../../training/training_game.ts";
import type { Shell } from "../../screen.ts";
import { countOf, percentOf, RECORD_OF, storedRecord } from "../../training/records.ts";
import { picturedRow, type Subject, type SubjectRow } from "../subject.ts";
import { trainerScreen } from "./loading.ts";

/** The first bag's stack, under the piece that is kept for the pay-off. */
function picturedGame(opener: Opener): Game {
  const [{ slots, free, rows }] = layoutsOf(opener, false), board = new Uint8Array(rows.length * DIAGRAM_WIDTH);
  for (const { shape, cells } of slots.filter(({ bag, spinRows }) => bag === 1 && spinRows === 0)) {
    for (const cell of cells) board[cell] = shape.charCodeAt(0);
  }
  return trainingGame(0, [free.length > 0 ? "I" : "T"], board);
}

function openerRow(shell: Shell, opener: Opener): SubjectRow {
  const { say, host: { history } } = shell, { id } = opener;
  const record = storedRecord(history, RECORD_OF.opener(id)), memory = storedRecord(history, RECORD_OF.memory(id));
  const sentences = [
    say(`opener-${id}.lesson`),
    ...record.tries > 0 ? [say("opener-record", { count: countOf(say, record) })] : [],
    ...memory.tries > 0 ? [say("opener-record.memory", { count: countOf(say, memory) })] : [],
  ];
  return picturedRow(shell, {
    label: say(`opener-${id}`),
    value: record.tries > 0 ? percentOf(say, record) : "",
    note: sentences.join(" "),
    choose: () => shell.open(trainerScreen(shell, ({ openerScreen }) => openerScreen(shell, opener))),
  }, picturedGame(opener));
}

function drillRow(shell: Shell, drill: Drill): SubjectRow {
  const { say } = shell, record = storedRecord(shell.host.history, RECORD_OF.drill(drill.id));
  const sentences = [
    say(`drill-${drill.id}.lesson`),
    ...record.tries > 0
      ? [say("drill-record", { count: countOf(say, record), streak: String(record.bestStreak) })]
      : [],
  ];
  return picturedRow(shell, {
    label: say(`drill-${drill.id}`),
    value: record.tries > 0 ? percentOf(say, record) : "",
    note: sentences.join(" "),
    choose: () => shell.open(trainerScreen(shell, ({ drillScreen }) => drillScreen(shell, drill))),
  }, trainingGame(0, drill.shapes));
}

export function trainingSubjects(shell: Shell): Subject[] {
  return [
    { label: shell.say("training-openers"), rows: OPENERS.map((opener) => openerRow(shell, opener)) },
    { label: shell.say("training-finesse"), rows: DRILLS.map((drill) => drillRow(shell, drill)) },
  ];
}
