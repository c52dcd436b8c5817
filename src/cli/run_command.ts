/** Reads the arguments, and loads only what the command needs. */
import CONFIG from "../../deno.json" with { type: "json" };
import { readCommandLine } from "./command_line.ts";
import { print } from "./print.ts";
import { statusOf } from "./status.ts";

/** Answers with the exit status. Neither the command nor the exit comes before the `headStart` is over. */
export async function runCommand(words: readonly string[], headStart?: Promise<void>): Promise<number> {
  const status = await statusOf(async () => {
    const args = readCommandLine(words);
    if (args.flags.help) return void print((await import("./help.ts")).helpText());
    if (args.flags.version) return void print(`windfall ${CONFIG.version}`);
    const [command] = await Promise.all([args.command.load(), headStart]);
    await command.main(args);
  });
  await headStart;
  return status;
}
