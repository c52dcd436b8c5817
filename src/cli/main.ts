/** Reads the arguments, and loads only what the command needs. */
import CONFIG from "../../deno.json" with { type: "json" };
import { readCommandLine } from "./command_line.ts";
import { print } from "./print.ts";
import { statusOf } from "./status.ts";

Deno.exit(
  await statusOf(async () => {
    const args = readCommandLine(Deno.args);
    if (args.flags.help) print((await import("./help.ts")).helpText());
    else if (args.flags.version) print(`windfall ${CONFIG.version}`);
    else await (await args.command.load()).main(args);
  }),
);
