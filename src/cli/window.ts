import type { Launch } from "../app/launch.ts";
import { runOnDesktop } from "../platform/desktop/open.ts";
import type { EngineCommand } from "../platform/tbp/program.ts";
import { readName } from "../record/name.ts";
import { type Arguments, readFlag } from "./arguments.ts";

/** With the flags that every command with a window takes. */
export function openWindow(args: Arguments, launch: Launch, engine?: EngineCommand): Promise<void> {
  return runOnDesktop(
    { ...launch, mute: args.mute, language: args.language, name: readFlag(args.flags, "name", readName) },
    { window: args.window, dataDir: args.dataDir, engine },
  );
}
