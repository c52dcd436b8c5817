import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { type Desktop, runApp } from "../../src/platform/desktop/run_app.ts";
import { storePaths } from "../../src/platform/desktop/store/folders.ts";
import { openHistory } from "../../src/platform/desktop/store/sqlite_history.ts";
import { createWarnings } from "../../src/platform/desktop/warnings.ts";
import { readGame } from "../../src/record/read.ts";

Deno.test("when drawing fails for good, the game in progress is saved before the error goes on", async () => {
  const folder = Deno.makeTempDirSync(), paths = storePaths(folder);
  let frames = 0;
  const desktop = {
    window: {
      frameMs: 1,
      size: () => ({ width: 800, height: 600 }),
      keyCharacter: () => undefined,
      onLost() {},
      wait: () => frames === 1 ? [{ event: { kind: "key", code: "Space", down: true }, atMs: performance.now() }] : [],
    },
    presenter: {
      present() {
        if (++frames > 1) throw new Error("the GPU was lost");
        return true;
      },
    },
    paths,
    settingsFile: { settings: DEFAULT_SETTINGS, save() {}, close() {} },
    warnings: createWarnings(assert.fail),
    newSeed: () => 1,
  } as unknown as Desktop;
  await assert.rejects(
    runApp({ mute: true, fixture: { game: readGame({ mode: "fruit" }), details: {} } }, desktop),
    /GPU was lost/,
  );

  const history = openHistory(paths, assert.fail, assert.fail);
  assert.equal(history.load(history.lastUnfinished()!.id)!.game.result!.players[0].pieces, 1);
  history.close();
  Deno.removeSync(folder, { recursive: true });
});
