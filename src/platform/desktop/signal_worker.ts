/** Listens for signals on a thread that is never blocked, and wakes the loop when one comes. */
import { connect } from "./workers/connect.ts";

const game = connect<readonly Deno.Signal[], "end">((signals) => {
  for (const signal of signals) Deno.addSignalListener(signal, () => game.post("end"));
});
