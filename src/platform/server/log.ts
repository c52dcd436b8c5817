/** One line an event. As JSON, so that whatever a player calls themselves stays inside its quotes. */
import { setTimeout as sleep } from "node:timers/promises";
import { printableJson } from "../../record/text.ts";

export type Log = (event: string, details?: Readonly<Record<string, unknown>>) => void;

export interface LogFile {
  readonly log: Log;
  /** Waits, though not for long, until all has been written. */
  flush(): Promise<void>;
}

const MOST_WAITING_LINES = 10_000;
const FLUSH_MS = 1000;

/** No room ever waits for the log: if its reader falls far behind or goes away, lines are dropped. */
export function openLog(stream: WritableStream<Uint8Array>): LogFile {
  const writer = stream.getWriter(), encoder = new TextEncoder();
  let written = Promise.resolve();
  return {
    log(event, details): void {
      if ((writer.desiredSize ?? -Infinity) < -MOST_WAITING_LINES) return;
      const line = printableJson({ time: new Date(), event, ...details });
      written = writer.write(encoder.encode(`${line}\n`)).catch(() => {});
    },
    flush: () => Promise.race([written, sleep(FLUSH_MS, undefined, { ref: false })]),
  };
}
