/** A page whose one field is open for typing and pasting from the start. */
import { drawFieldPage } from "../../view/screens/field.ts";
import type { Lifetime, Screen, Shell } from "../screen.ts";
import { intentOf } from "./list_control.ts";
import { asksToPaste, editText, pastedOver } from "./name_entry.ts";
import { pageScreen } from "./page.ts";

export interface FieldPlan extends Lifetime {
  /** The catalogue's key for its title, with `.advice` and `.does`. */
  readonly wordsKey: string;
  readonly first: string;
  readonly longest: number;
  confirm(typed: string): void;
  edited?(): void;
  answer?(): string;
}

export function fieldScreen(
  shell: Shell,
  { wordsKey, first, longest, confirm, edited, answer, ...lifetime }: FieldPlan,
): Screen {
  const { say } = shell;
  let typed = first;
  return pageScreen(shell, {
    ...lifetime,
    claims: () => true,
    field: () => ({ text: typed, longest }),
    handle(event): boolean {
      const intent = intentOf(event), before = typed;
      if (intent === "confirm") confirm(typed.trim());
      else if (asksToPaste(event)) typed = pastedOver(typed, shell.host.clipboard(), longest);
      else typed = editText(typed, event, longest);
      if (typed !== before) edited?.();
      return intent === "confirm" || typed !== before;
    },
    hints: () => [[`${wordsKey}.does`, "confirm"], ["does-paste", "switch"]],
    draw: (canvas) =>
      drawFieldPage(canvas, {
        title: say(wordsKey),
        advice: say(`${wordsKey}.advice`),
        typed,
        answer: answer?.() ?? "",
      }),
  });
}
