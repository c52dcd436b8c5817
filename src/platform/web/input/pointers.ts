/** The mouse, the wheel and fingers. */
import type { TouchPhase } from "../../../app/host.ts";
import type { Point } from "../../../scene/scene.ts";
import type { Send } from "./send.ts";

export interface TouchListener {
  /** Before the app hears of it. Answers whether what the finger was aimed at has moved. */
  began(): boolean;
  /** After the app has, and while the browser still counts it as the player's own doing. */
  ended(): void;
}

const PHASES: Readonly<Record<`pointer${TouchPhase}`, TouchPhase>> = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
};
/** One notch of a wheel, by `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

export function listenToPointers(canvas: HTMLCanvasElement, send: Send, touches: TouchListener): void {
  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - x) * canvas.width / width, y: (clientY - y) * canvas.height / height };
  }

  function hearFinger(event: PointerEvent, phase: TouchPhase): void {
    if (phase === "down" && touches.began()) return;
    const isHovering = phase === "move" && event.buttons === 0;
    if (!isHovering) send({ kind: "touch", id: event.pointerId, phase, at: placeOf(event) }, event.timeStamp);
  }

  function hearMouse(event: PointerEvent, phase: TouchPhase): void {
    send({ kind: "pointer", at: placeOf(event) }, event.timeStamp);
    if (phase === "down") canvas.setPointerCapture(event.pointerId);
    if (phase !== "move" && event.button <= 0) send({ kind: "button", down: phase === "down" }, event.timeStamp);
  }

  for (const [name, phase] of Object.entries(PHASES)) {
    canvas.addEventListener(name as keyof typeof PHASES, (event) => {
      (event.pointerType === "mouse" ? hearMouse : hearFinger)(event, phase);
    });
  }
  canvas.addEventListener("touchend", (event) => {
    // The click that would follow would take the focus from the system's keyboard.
    if (event.cancelable) event.preventDefault();
    touches.ended();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // With Control it is the browser's zoom.
  canvas.addEventListener("wheel", ({ ctrlKey, deltaY, deltaMode, timeStamp }) => {
    if (!ctrlKey) send({ kind: "wheel", steps: -deltaY / NOTCH[deltaMode] }, timeStamp);
  }, { passive: true });
}
