/** A phone shows its keyboard only for a real field, so an unseen one stands in for the app's. */
import type { TextField } from "../../../app/screen.ts";
import type { Send } from "./send.ts";

/** Answers with a function that makes it match the app's field. Only at the end of a touch can that open it. */
export function keepSystemKeyboard(fieldNow: () => TextField | undefined, send: Send): (mayOpen: boolean) => void {
  const input = document.querySelector("input")!;
  let isComposing = false;
  input.addEventListener("compositionstart", () => isComposing = true);
  input.addEventListener("compositionend", () => isComposing = false);
  input.addEventListener("input", () => send({ kind: "typed", text: input.value }));
  return (mayOpen) => {
    const field = fieldNow();
    if (!field) return input.blur();
    if (!isComposing && input.value !== field.text) input.value = field.text;
    if (mayOpen) input.focus({ preventScroll: true });
  };
}
