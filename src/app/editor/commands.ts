/** The ways in and out of the editor: the clipboard, a try, and a file. */
import { BadInput } from "../../record/bad_input.ts";
import { readFumen, writeFumen } from "../../record/fumen.ts";
import { type Game, LIMITS } from "../../record/game.ts";
import { isFumenText, looksLikeJson, readOneGame } from "../../record/shared_text.ts";
import { writePosition } from "../../record/write.ts";
import { startMatch } from "../../sim/start.ts";
import { causeIn, newPuzzleName } from "../own_puzzles.ts";
import { trialSetup } from "../rounds/trial.ts";
import type { Shell } from "../screen.ts";
import { type Draft, draftOf, draftOfPage, gameOf } from "./draft.ts";
import { setupOf } from "./edits.ts";

/** A fumen or a game file. Of anything else it says what is wrong. */
export function draftIn(shell: Shell, text: string): Draft | undefined {
  const { say } = shell, isFumen = isFumenText(text);
  if (text.length > LIMITS.fileBytes || !(isFumen || looksLikeJson(text))) {
    return void shell.notify(say("paste-nothing"));
  }
  try {
    const draft = isFumen ? draftOfPage(readFumen(text), 0) : draftOf(say, readOneGame(text));
    shell.notify(draft.source ? say("paste-fumen", { pages: draft.source.fumen.pageCount }) : say("paste-file"));
    return draft;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    shell.notify(say(isFumen ? "paste-bad-fumen" : "paste-bad-file", { cause: causeIn(error) }));
  }
}

export function copyFile(shell: Shell, game: Game): void {
  shell.host.setClipboard(writePosition(game));
  shell.notify(shell.say("copied-file"));
}

/** As a fumen, unless one cannot hold it. */
export function copyPosition(shell: Shell, game: Game): void {
  try {
    shell.host.setClipboard(writeFumen(game.rules, [setupOf(game)]));
    shell.notify(shell.say("copied-fumen"));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    copyFile(shell, game);
  }
}

export function tryDraft(shell: Shell, draft: Draft): void {
  const setup = trialSetup(shell, gameOf(shell.say, draft));
  if (startMatch(setup.game.rules, setup.game).status === "playing") shell.play(setup);
  else shell.notify(shell.say("editor-no-room"));
}

export function savePuzzle(shell: Shell, draft: Draft, asNew: boolean): void {
  const { say, host } = shell, game = gameOf(say, draft);
  if (!game.puzzle) return shell.notify(say("editor-needs-goal"));
  if (startMatch(game.rules, game).status !== "playing") return shell.notify(say("editor-no-room"));
  try {
    const name = (!asNew && draft.file.name) || newPuzzleName(host.puzzles, host.epochMs());
    host.puzzles.write(name, writePosition(game));
    draft.file.name = name;
    shell.notify(say("editor-saved", { title: game.puzzle.title }));
  } catch (error) {
    shell.notify(say("editor-not-saved", { cause: causeIn(error) }));
  }
}
