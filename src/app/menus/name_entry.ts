/** Typing a name or a code, on the keyboard or letter by letter on a gamepad. */
import { charactersOf, clipped, oneLine } from "../../record/text.ts";
import type { ScreenEvent } from "../screen.ts";
import { intentOf } from "./list_control.ts";
import { nextChoice } from "./option_rows.ts";

const WHEEL = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "];

export function asksToPaste(event: ScreenEvent): boolean {
  return event.kind === "paste" || intentOf(event) === "switch";
}

/** What is pasted takes the place of `text`, unless it is blank. */
export function pastedOver(text: string, clipboard: string, longest: number): string {
  return clipped(oneLine(clipboard).trim(), longest) || text;
}

/** The text after the event. Up and down change its last letter, right adds one, and left takes one away. */
export function editText(text: string, event: ScreenEvent, longest: number): string {
  if (event.kind === "typed") return oneLine(clipped(event.text, longest));
  const letters = charactersOf(text), intent = intentOf(event);
  const erases = (event.kind === "press" || event.kind === "repeat") && event.code === "Backspace";
  if (erases || intent === "left") letters.pop();
  else if (intent === "right") letters.push(WHEEL[0]);
  else if (intent === "up" || intent === "down") {
    letters.push(nextChoice(WHEEL, letters.pop()?.toUpperCase() ?? " ", intent === "up" ? 1 : -1));
  } else if (event.kind === "text") letters.push(event.character);
  return clipped(letters.join(""), longest);
}
