/** `tbp`: the modern bot, speaking the Tetris Bot Protocol on standard input and output. */
import { openBackend } from "../platform/tbp/backend.ts";
import { linesOf } from "../platform/tbp/lines.ts";
import { BadInput } from "../record/bad_input.ts";
import { complain, print } from "./print.ts";

export async function main(): Promise<void> {
  let isHeard = true, lineNumber = 0, refusals = 0;
  const hear = openBackend((message) => isHeard = print(JSON.stringify(message)));
  for await (const line of linesOf(Deno.stdin.readable)) {
    lineNumber++;
    try {
      if (!hear(line) || !isHeard) return;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // The other game may be in the middle of a match, so one bad line does not end it.
      complain(`standard input, line ${lineNumber}: ${error.message}`);
      refusals++;
    }
  }
  if (refusals > 0) Deno.exitCode = 2;
}
