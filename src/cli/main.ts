/** Reads the arguments, and loads only what the command needs. */
import CONFIG from "../../deno.json" with { type: "json" };
import { readCommandLine } from "./command_line.ts";
import { helpText } from "./help.ts";
import { complain, print } from "./print.ts";
import { BadInput } from "../record/bad_input.ts";

try {
  const args = readCommandLine(Deno.args);
  if (args.flags.help) print(helpText());
  else if (args.flags.version) print(`windfall ${CONFIG.version}`);
  else await (await args.command.load()).main(args);
} catch (error) {
  complain(error instanceof Error ? error.message : String(error));
  Deno.exitCode = error instanceof BadInput ? 2 : 1;
}
Deno.exit();
