import { BadInput } from "../record/bad_input.ts";
import { complain } from "./print.ts";

/** Runs a command, says why if it fails, and answers with the exit status. */
export async function statusOf(run: () => Promise<void>): Promise<number> {
  try {
    await run();
    return Deno.exitCode;
  } catch (error) {
    complain(error instanceof Error ? error.message : String(error));
    return error instanceof BadInput ? 2 : 1;
  }
}
