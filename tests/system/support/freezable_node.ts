/** `windfall serve` on the main thread, which the signal blocks until a byte comes on the input. */
import { readCommandLine } from "../../../src/cli/command_line.ts";
import { main } from "../../../src/cli/serve.ts";
import { statusOf } from "../../../src/cli/status.ts";

Deno.addSignalListener("SIGUSR2", () => Deno.stdin.readSync(new Uint8Array(1)));
Deno.exit(await statusOf(() => main(readCommandLine(Deno.args))));
