/** Opens a window with no game, and reports on it. It swaps the clipboard's text for its argument. */
import { loadSystemGlfw } from "../../../src/platform/desktop/window/system_glfw.ts";
import { openWindow } from "../../../src/platform/desktop/window/window.ts";

const window = openWindow(await loadSystemGlfw(), { width: 100, height: 100, fullScreen: false });
const report = { found: window.clipboard(), ...window.size() };
window.setClipboard(Deno.args[0]);
console.log(JSON.stringify(report));
while (true) window.wait(1000); // On X11 the owner of the clipboard must be there to answer for it.
