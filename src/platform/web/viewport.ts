/** The canvas's size in the screen's own pixels, whatever the zoom, and whether fingers work it. */
import type { WindowEvent } from "../../app/host.ts";
import type { TouchScreen, Viewport } from "../../scene/scene.ts";

export interface ViewportWatch {
  current(): Viewport;
  /** Answers whether that was news, which changes the layout. */
  noteTouch(): boolean;
}

/** What every GPU can draw. */
const LONGEST_SIDE = 8192;

/** The style sheet passes the safe area on as the canvas's scroll padding, which moves nothing. */
function touchScreen(canvas: HTMLCanvasElement): TouchScreen {
  const style = getComputedStyle(canvas);
  const [top, right, bottom, left] = ["top", "right", "bottom", "left"]
    .map((edge) => Math.round(parseFloat(style.getPropertyValue(`scroll-padding-${edge}`)) * devicePixelRatio));
  return { pixelRatio: devicePixelRatio, insets: { top, right, bottom, left } };
}

export function watchViewport(canvas: HTMLCanvasElement, send: (event: WindowEvent) => void): ViewportWatch {
  const coarse = matchMedia("(pointer: coarse)");
  let isTouched = coarse.matches, exact: ResizeObserverSize | undefined;

  /** Only the browser knows which way it has rounded. Safari does not say, and an emulated screen says wrong. */
  function pixels(cssPixels: number, told = -Infinity): number {
    const estimate = cssPixels * devicePixelRatio;
    return Math.min(Math.abs(told - estimate) <= 1 ? told : Math.round(estimate), LONGEST_SIDE);
  }

  function current(): Viewport {
    const box = canvas.getBoundingClientRect(), touch = isTouched ? touchScreen(canvas) : undefined;
    return { width: pixels(box.width, exact?.inlineSize), height: pixels(box.height, exact?.blockSize), touch };
  }

  const tell = (): void => send({ kind: "resize", ...current() });

  /** Moving to another monitor changes the ratio and not the size. */
  function watchRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      tell();
      watchRatio();
    }, { once: true });
  }

  function setTouched(now: boolean): boolean {
    if (now === isTouched) return false;
    isTouched = now;
    tell();
    return true;
  }

  // A laptop with a touch screen has the desk's layout again once its own keys or mouse are used.
  addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || setTouched(coarse.matches), true);
  addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && setTouched(coarse.matches), true);
  watchRatio();
  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    tell();
  }).observe(canvas);
  return { current, noteTouch: () => setTouched(true) };
}
