/**
 * On Windows, hears the console close. The process ends as soon as the handler for that returns, as Deno's does at
 * once. This one holds on while the game is saved, and so needs a thread of its own.
 */
import { connect } from "./workers/connect.ts";

const CONSOLE_HANDLER = { parameters: ["u32"], result: "i32" } as const;
/** After Ctrl+C and Ctrl+Break come the closing of the console, logging off and shutting down. */
const CTRL_CLOSE_EVENT = 2;
/** Windows itself waits five seconds. */
const HOLD_MS = 4500;

const game = connect<never, "end">(() => {});
const kernel = Deno.dlopen("kernel32.dll", {
  SetConsoleCtrlHandler: { parameters: ["function", "i32"], result: "i32" },
});
const handler = Deno.UnsafeCallback.threadSafe(CONSOLE_HANDLER, (event) => {
  if (event < CTRL_CLOSE_EVENT) return 0;
  game.post("end");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HOLD_MS);
  return 1;
});
kernel.symbols.SetConsoleCtrlHandler(handler.pointer, 1);
