/** What can be done on a page: a strip of keys that can also be clicked, or on a touch screen a row of buttons. */
import { contains, type Point } from "../../scene/scene.ts";
import type { Canvas } from "../../view/canvas.ts";
import { pageButtons } from "../../view/screens/page.ts";
import type { KeyHelp } from "../../view/show.ts";
import { ARROW_ANGLES, arrowIcon, drawButton } from "../../view/ui/button.ts";
import { drawKeyStrip, stripBoxes } from "../../view/ui/keycaps.ts";
import { keyLabel } from "../controls/key_labels.ts";
import type { KeyCode } from "../controls/keyboard.ts";
import type { Intent, Shell } from "../screen.ts";

/** A key that only one page has, and only on a keyboard. */
interface OwnKey {
  readonly code: KeyCode;
}

export type Hint = readonly [doesKey: string, ...intents: (Intent | OwnKey)[]];

export interface Footer {
  intentAt(at: Point): Intent | OwnKey | undefined;
  draw(canvas: Canvas): void;
}

const STRIP = { x: 400, y: 578 };

/** The key and the gamepad button that are shown for each intent. */
const SHOWN: Readonly<Record<Intent, readonly [key: KeyCode, button: KeyCode]>> = {
  up: ["ArrowUp", "Pad1Up"],
  down: ["ArrowDown", "Pad1Down"],
  left: ["ArrowLeft", "Pad1Left"],
  right: ["ArrowRight", "Pad1Right"],
  confirm: ["Enter", "Pad1A"],
  back: ["Escape", "Pad1B"],
  switch: ["Tab", "Pad1Y"],
  erase: ["Delete", "Pad1X"],
};

/** A tap on a row does these. */
const NEED_NO_BUTTON = [
  "does-choose",
  "does-change",
  "does-go",
  "does-open",
  "does-options",

  "lobby-copy",
];

export function intentLabel({ host, byPad }: Shell, intent: Intent): string {
  return keyLabel(host, SHOWN[intent][Number(byPad)]);
}

function keyFooter(shell: Shell, hints: readonly Hint[]): Footer {
  const help = hints.map(([doesKey, ...intents]): KeyHelp => ({
    does: shell.say(doesKey),
    keys: intents.map((intent) =>
      typeof intent === "string" ? intentLabel(shell, intent) : keyLabel(shell.host, intent.code)
    ),
  }));
  return {
    intentAt(at): Intent | OwnKey | undefined {
      const boxes = stripBoxes(help, STRIP), index = boxes.findIndex((box) => contains(box, at));
      if (index < 0) return undefined;
      const [, ...intents] = hints[index], onFirstKey = at.x < boxes[index].x + 21;
      return onFirstKey ? intents[0] : intents.at(-1);
    },
    draw: (canvas) => drawKeyStrip(canvas, help, STRIP),
  };
}

/** Back comes first. */
function buttonFooter({ say, sheet }: Shell, hints: readonly Hint[]): Footer {
  const buttons = hints.filter(([doesKey]) => !NEED_NO_BUTTON.includes(doesKey))
    .flatMap(([doesKey, ...intents]) =>
      intents.filter((intent) => typeof intent === "string").map((intent) => ({ label: say(doesKey), intent }))
    )
    .sort((a, b) => Number(b.intent === "back") - Number(a.intent === "back"));
  const boxes = pageButtons(sheet, buttons.length);
  return {
    intentAt: (at) => buttons.find((_, i) => contains(boxes[i], at))?.intent,
    draw: (canvas) =>
      buttons.forEach(({ label, intent }, i) => {
        const icon = intent in ARROW_ANGLES ? arrowIcon(intent as keyof typeof ARROW_ANGLES) : undefined;
        drawButton(canvas, boxes[i], { label, icon, lit: intent === "confirm" });
      }),
  };
}

export function footerOf(shell: Shell, hints: readonly Hint[]): Footer {
  return (shell.byTouch ? buttonFooter : keyFooter)(shell, hints);
}
