/** What the editor's buttons do, and the keys that do the same. */
import { generalShortcut } from "../../controls/bindings.ts";
import type { KeyCode } from "../../controls/keyboard.ts";
import { keyOfLetter } from "../../controls/key_labels.ts";
import type { Bench } from "../../editor/bench.ts";
import { copyPosition, draftIn, tryDraft } from "../../editor/commands.ts";
import { draftOfPage, gameOf, withPosition } from "../../editor/draft.ts";
import { withSetup } from "../../editor/edits.ts";
import { mirrored } from "../../editor/mirror.ts";
import type { ScreenEvent, Shell } from "../../screen.ts";
import { puzzleScreen } from "./puzzle.ts";
import { rulesScreen } from "./rules.ts";

/** In the order of their buttons. */
export const TOOLS = ["undo", "redo", "mirror", "clear", "copy", "paste", "rules", "puzzle", "try"] as const;

export type EditorTool = typeof TOOLS[number];

const COMMAND_KEYS: readonly KeyCode[] = ["ControlLeft", "ControlRight"];

export function useTool(shell: Shell, bench: Bench, tool: EditorTool): void {
  const { draft } = bench, { position } = draft;
  const uses: Record<EditorTool, () => void> = {
    undo: bench.undo,
    redo: bench.redo,
    mirror: () => bench.change(withPosition(draft, mirrored(position))),
    clear: () => bench.change(withPosition(draft, withSetup(position, { board: new Uint8Array() }))),
    copy: () => copyPosition(shell, gameOf(shell.say, draft)),
    paste(): void {
      const pasted = draftIn(shell, shell.host.clipboard());
      if (pasted) bench.change(pasted);
    },
    rules: () => shell.open(rulesScreen(shell, bench)),
    puzzle: () => shell.open(puzzleScreen(shell, bench)),
    try: () => tryDraft(shell, draft),
  };
  uses[tool]();
}

export function toolFor({ host, keysDown, settings }: Shell, event: ScreenEvent): EditorTool | undefined {
  if (event.kind === "copy" || event.kind === "paste") return event.kind;
  if (event.kind !== "press" && event.kind !== "repeat") return undefined;
  const is = (letter: string): boolean => event.code === keyOfLetter(host, letter);
  if (COMMAND_KEYS.some((code) => keysDown.has(code))) return is("Z") ? "undo" : is("Y") ? "redo" : undefined;
  const shortcut = generalShortcut(host, settings.keys, event.code);
  if (shortcut === "undo" || shortcut === "redo") return shortcut;
  if (event.kind === "repeat") return undefined;
  return is("F") ? "mirror" : is("T") || /^Pad\dStart$/.test(event.code) ? "try" : undefined;
}

/** Steps in a row are undone as one. The goal and the words stay. */
export function turnPage(bench: Bench, by: number): void {
  const { draft } = bench, { source } = draft, index = (source?.index ?? 0) + by;
  if (!source || index < 0 || index >= source.fumen.pageCount) return;
  bench.change({ ...draft, solved: undefined, ...draftOfPage(source.fumen, index), file: draft.file }, source.fumen);
}
