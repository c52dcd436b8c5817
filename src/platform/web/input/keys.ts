/** The keyboard, less what is the browser's own. */
import type { Keyboard, KeyCode } from "../../../app/controls/keyboard.ts";
import { charactersOf } from "../../../record/text.ts";
import { CODE_OF_KEY } from "../../shared/glfw_keys.ts";
import type { Send } from "./send.ts";

/** Those that the settings can name. The function keys are the browser's. */
const GAME_KEYS = new Set([...CODE_OF_KEY.values()].filter((code) => !/^F\d/.test(code)));
/** With Control down, only these reach the game: a player may turn with it, be copying, or be undoing. */
const WITH_CONTROL = /^(Control|Meta|Shift|Arrow|Space|Key[CYZ])/;

interface LayoutSource {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<KeyCode, string>> };
}

/** Answers with what each key types. Where the browser will not say, that is learnt as keys are pressed. */
export function listenToKeys(send: Send): Keyboard["keyCharacter"] {
  const layout = new Map<KeyCode, string>(), down = new Set<KeyCode>();
  (navigator as LayoutSource).keyboard?.getLayoutMap?.()
    .then((known) => known.forEach((character, code) => layout.set(code, character)), () => {});

  function release(code: KeyCode, atMs: number): void {
    if (down.delete(code)) send({ kind: "key", code, down: false }, atMs);
  }

  addEventListener("keydown", (event) => {
    const { code, key, ctrlKey, metaKey, altKey, shiftKey, timeStamp } = event;
    // The system's keyboard types into its field.
    if (event.target instanceof HTMLInputElement && key !== "Enter" && key !== "Escape") return;
    // AltGr is Control and Alt together.
    const isCommand = metaKey || (ctrlKey && !altKey), isText = !isCommand && charactersOf(key).length === 1;
    const place = code || key; // A phone's keyboard has no places.
    if (isText && !shiftKey && !altKey && key !== " ") layout.set(place, key.toLowerCase());
    if (GAME_KEYS.has(place) && (!isCommand || WITH_CONTROL.test(place))) {
      if (!isCommand && !altKey) event.preventDefault();
      down.add(place);
      send({ kind: "key", code: place, down: true }, timeStamp);
    }
    if (isText) send({ kind: "text", character: key }, timeStamp);
  });
  addEventListener("keyup", ({ code, key, timeStamp }) => {
    // macOS reports no other release while Command is down.
    for (const place of key === "Meta" ? [...down] : [code || key]) release(place, timeStamp);
  });
  return (code) => layout.get(code);
}
