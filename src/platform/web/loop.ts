/** Runs what is due after each event or alarm, and draws only if the picture changed. */
import type { App } from "../../app/app.ts";
import type { CanvasPresenter } from "./presenter.ts";

export interface PageLoop {
  /** Something has happened that the app must look at. */
  wake(): void;
  stop(): void;
}

/** Each call replaces the last. A hidden page's timers are held back for up to a minute, but a worker's are not. */
function createAlarm(ring: () => void): (afterMs: number) => void {
  let timer: ReturnType<typeof setTimeout> | undefined, worker: Worker | undefined;
  return (afterMs) => {
    clearTimeout(timer);
    if (afterMs === Infinity) return;
    timer = setTimeout(ring, Math.ceil(afterMs));
    if (!document.hidden) return;
    worker ??= new Worker(new URL("./alarm_worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ring;
    worker.postMessage(Math.ceil(afterMs));
  };
}

/** `afterAdvance` may replace the app. */
export function startLoop(current: () => App, presenter: CanvasPresenter, afterAdvance: () => void): PageLoop {
  const setAlarm = createAlarm(wake);
  let isFrameAsked = false, isStopped = false;

  function turn(mayDraw: boolean): void {
    if (isStopped) return;
    current().advance(performance.now());
    afterAdvance();
    const app = current();
    if (mayDraw && app.needsFrame() && presenter.isReady()) presenter.present(app.draw());
    if (app.needsFrame() && !isFrameAsked) {
      isFrameAsked = true;
      requestAnimationFrame(frame);
    }
    setAlarm(app.wakeMs() - performance.now());
  }

  function frame(): void {
    isFrameAsked = false;
    turn(true);
  }

  function wake(): void {
    turn(false);
  }

  return { wake, stop: () => void (isStopped = true) };
}
