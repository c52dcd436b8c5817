/** Waits in GLFW, and never lets Deno's own event loop run. Prints what it hears all the same. */
import { bindGlfw } from "../../../src/platform/desktop/window/glfw_calls.ts";
import { loadSystemGlfw } from "../../../src/platform/desktop/window/system_glfw.ts";
import { createWorkers } from "../../../src/platform/desktop/workers/workers.ts";

const MOODY = new URL("./moody_worker.ts", import.meta.url);
const { libraryPath } = await loadSystemGlfw(), glfw = bindGlfw(libraryPath), workers = createWorkers(libraryPath);

function waitToHear(): void {
  do glfw.waitEvents(3_600_000); while (!workers.deliver());
}

const moody = workers.start<string, string>(MOODY, console.log, ({ message }) => console.log(message));
for (const order of ["a", "throw later"]) {
  moody.post(order);
  waitToHear();
}
workers.start(new URL("./absent.ts", import.meta.url), console.log, () => console.log("not loaded"));
waitToHear();
Deno.exit();
