import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { withWholeFile } from "../../src/platform/desktop/window/dwm_file.ts";

Deno.test("a GLFW file that is cut short or spoilt is unpacked again, and a whole one is left alone", async () => {
  const folder = Deno.makeTempDirSync(), path = join(folder, "glfw.so");
  /** Starts with the file holding `left`, and does as dwm does. */
  function start(left: string) {
    Deno.writeTextFileSync(path, left);
    return withWholeFile(path, () => {
      if (existsSync(path)) {
        return Deno.readTextFileSync(path) === "whole" ? Promise.resolve("kept") : assert.fail("bad");
      }
      return Deno.writeTextFile(path, "whole").then(() => "unpacked");
    });
  }
  assert.deepEqual([await start("wh"), await start("whole"), await start("who")], ["unpacked", "kept", "unpacked"]);
  await assert.rejects(start("00000"), /bad/);
  assert(!existsSync(path));
  Deno.removeSync(folder, { recursive: true });
});
