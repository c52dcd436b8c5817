/** Finds the pack, or makes it. The window's hundreds of modules load sooner, and hold less memory, as a few. */
import { currentEntry, FOLDER, MANIFEST, ROOT } from "./manifest.ts";

/** So that no start waits for a build that cannot be kept. */
function checkWritable(): void {
  Deno.mkdirSync(FOLDER, { recursive: true });
  Deno.openSync(MANIFEST, { write: true, create: true }).close();
}

function pack(): URL | undefined {
  try {
    checkWritable();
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
