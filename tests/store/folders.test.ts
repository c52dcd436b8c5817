import assert from "node:assert/strict";
import { usualFolders } from "../../src/platform/desktop/store/folders.ts";

function foldersOn(os: typeof Deno.build.os, variables: Record<string, string> = {}) {
  return Object.values(usualFolders(os, "/me", (name) => variables[name])).map((path) => path.replaceAll("\\", "/"));
}

Deno.test("a player's files are where each system keeps such things, or where its variables say", () => {
  const moved = { XDG_CONFIG_HOME: "/c", XDG_DATA_HOME: "/d", APPDATA: "/r", LOCALAPPDATA: "/l" };
  assert.deepEqual(foldersOn("linux", { XDG_DATA_HOME: "" }), ["/me/.config/windfall", "/me/.local/share/windfall"]);
  assert.deepEqual(foldersOn("linux", moved), ["/c/windfall", "/d/windfall"]);
  assert.deepEqual(foldersOn("darwin", moved), [
    "/me/Library/Preferences/windfall",
    "/me/Library/Application Support/windfall",
  ]);
  assert.deepEqual(foldersOn("windows"), ["/me/AppData/Roaming/windfall/Config", "/me/AppData/Local/windfall/Data"]);
  assert.deepEqual(foldersOn("windows", moved), ["/r/windfall/Config", "/l/windfall/Data"]);
});
