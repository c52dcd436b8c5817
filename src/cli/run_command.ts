/** Reads the arguments, and loads only what the command needs. */
import CONFIG from "../../deno.json" with { type: "json" };
import { readCommandLine } from "./command_line.ts";
import { print } from "./print.ts";
import { statusOf } from "./status.ts";

/** Answers with the exit status. The command loads while the `headStart` is under way, and runs after it. */
export function runCommand(words: readonly string[], headStart?: Promise<void>): Promise<number> {
  return statusOf(async () => {
    const args = readCommandLine(words);
    if (args.flags.help) return void print((await import("./help.ts")).helpText());
    if (args.flags.version) return void print(`windfall ${CONFIG.version}`);
    const [command] = await Promise.all([args.command.load(), headStart]);
    await command.main(args);
  });
}
