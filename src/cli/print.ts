/** All that the commands print. */
import { oneLine } from "../record/text.ts";

/** Prints a line. False once nobody is reading, as after `| head`: the command should then stop, with no complaint. */
export function print(line: string): boolean {
  // Not console.log, which hides both a closed pipe and a full disk.
  const bytes = new TextEncoder().encode(`${line}\n`);
  try {
    for (let at = 0; at < bytes.length;) at += Deno.stdout.writeSync(bytes.subarray(at));
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe || error instanceof Deno.errors.ConnectionReset) return false;
    throw new Error(`standard output: cannot be written: ${(error as Error).message}`);
  }
}

/** One line on standard error, whatever the words hold. */
export function complain(words: string): void {
  console.error("windfall: %s", oneLine(words));
}
