/** Where every start begins. The GPU's drivers take longer to load than the game's code does, so they go first. */
import { seemsToOpenWindow } from "./commands.ts";

const desktop = seemsToOpenWindow(Deno.args) ? await import("../platform/desktop/head_start.ts") : undefined;
const headStart = desktop?.headStart();
const { runCommand } = await import("./run_command.ts");
const status = await runCommand(Deno.args, headStart);
await desktop?.windDown(headStart);
Deno.exit(status);
