/** Reads the arguments, and loads only what the command needs. */
import CONFIG from "./deno.json" with { type: "json" };
import { readArguments } from "./src/cli/arguments.ts";
import { helpText } from "./src/cli/help.ts";
import { BadInput } from "./src/record/bad_input.ts";
import { oneLine } from "./src/record/text.ts";

try {
  const args = readArguments(Deno.args);
  if (args.flags.help) console.log(helpText());
  else if (args.flags.version) console.log(`windfall ${CONFIG.version}`);
  else await (await args.command.load()).main(args);
} catch (error) {
  console.error("windfall: %s", oneLine(error instanceof Error ? error.message : String(error)));
  Deno.exitCode = error instanceof BadInput ? 2 : 1;
}
Deno.exit();
