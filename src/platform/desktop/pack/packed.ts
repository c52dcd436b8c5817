/** The window's several hundred modules load sooner, and hold less memory, when they are packed into a few. */
import { currentEntry, FOLDER, MANIFEST, ROOT } from "./manifest.ts";

function pack(): URL | undefined {
  try {
    Deno.mkdirSync(FOLDER, { recursive: true });
    Deno.openSync(MANIFEST, { write: true, create: true }).close(); // No start waits for a build that cannot be kept.
    const args = ["run", "--quiet", "--allow-all", "--config=deno.json", import.meta.resolve("./build.ts")];
    new Deno.Command(Deno.execPath(), { args, cwd: ROOT, env: { DENO_NO_UPDATE_CHECK: "1" } }).outputSync();
    return currentEntry();
  } catch {
    return undefined;
  }
}

/** The pack of `cli/open.ts`, made first if it is out of date. Nothing if it cannot be: the source then runs as it is. */
export function packedGame(): URL | undefined {
  return Deno.build.standalone ? undefined : currentEntry() ?? pack();
}
