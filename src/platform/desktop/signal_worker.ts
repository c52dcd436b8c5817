/** Listens for signals on a thread that is never blocked, and wakes the loop when one comes. */
import { connect } from "./workers/connect.ts";

const CONSOLE_HANDLER = { parameters: ["u32"], result: "i32" } as const;
/** After Ctrl+C and Ctrl+Break come the closing of the console, logging off and shutting down. */
const CTRL_CLOSE_EVENT = 2;
/** Windows itself waits five seconds. */
const HOLD_MS = 4500;

/** Windows ends the process as soon as its handler for these returns, as Deno's does at once. This one holds on. */
function onConsoleClosing(end: () => void): void {
  const kernel = Deno.dlopen("kernel32.dll", {
    SetConsoleCtrlHandler: { parameters: ["function", "i32"], result: "i32" },
  });
  const handler = Deno.UnsafeCallback.threadSafe(CONSOLE_HANDLER, (event) => {
    if (event < CTRL_CLOSE_EVENT) return 0;
    end();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HOLD_MS);
    return 1;
  });
  kernel.symbols.SetConsoleCtrlHandler(handler.pointer, 1);
}

const game = connect<readonly Deno.Signal[], "end">((signals) => {
  const end = (): void => game.post("end");
  for (const signal of signals) Deno.addSignalListener(signal, end);
  if (Deno.build.os === "windows") onConsoleClosing(end);
});
