/** A timer for something that says when it next needs to run. */

export interface Alarm {
  /** Rings at `dueMs` of `performance.now()`, or sooner if it is already set to. */
  ringBy(dueMs: number): void;
  cancel(): void;
}

export function createAlarm(ring: () => void): Alarm {
  let timer: ReturnType<typeof setTimeout> | undefined, setForMs = Infinity;

  function cancel(): void {
    clearTimeout(timer);
    setForMs = Infinity;
  }

  return {
    ringBy(dueMs): void {
      // Ringing early now and then costs less than a new timer for every message.
      if (dueMs >= setForMs) return;
      cancel();
      setForMs = dueMs;
      timer = setTimeout(() => {
        setForMs = Infinity;
        ring();
      }, Math.max(0, Math.ceil(dueMs - performance.now())));
    },
    cancel,
  };
}
