import { causeOf } from "./trouble.ts";

/** Runs `work`, and leaves of any error only its cause, for a player to read. */
export function inPlainWords<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

/** Refuses a pipe or a device, which could keep the window waiting for ever. */
export function readPlainFile(path: string, mostBytes: number): Uint8Array {
  const { isFile, size } = inPlainWords(() => Deno.statSync(path));
  if (!isFile) throw new Error("is not a file");
  if (size > mostBytes) throw new Error(`is larger than the limit of ${mostBytes / 2 ** 20} MiB`);
  return inPlainWords(() => Deno.readFileSync(path));
}
