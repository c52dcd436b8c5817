import assert from "node:assert/strict";
import { startSession } from "../../src/app/rounds/session.ts";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { type Desktop, runApp } from "../../src/platform/desktop/run_app.ts";
import { storePaths } from "../../src/platform/desktop/store/folders.ts";
import { openHistory } from "../../src/platform/desktop/store/sqlite_history.ts";
import { createWarnings } from "../../src/platform/desktop/warnings.ts";
import { readGame } from "../../src/record/read.ts";
import { createSpeech } from "../../src/platform/shared/language.ts";
import { DUSK } from "../../src/view/themes/dusk.ts";

Deno.test("when drawing fails for good, the game in progress is saved before the error goes on", async () => {
  const folder = Deno.makeTempDirSync(), paths = storePaths(folder);
  const game = readGame({ mode: "fruit" });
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
    settings: DEFAULT_SETTINGS,
    warnings: createWarnings(assert.fail),
    speech: createSpeech([]),
    theme: DUSK,
    newSeed: () => 1,
  } as unknown as Desktop;
  await assert.rejects(
    runApp({ mute: true, round: { setup: { game, details: {} }, session: startSession(game) } }, desktop),
    /GPU was lost/,
  );

  const history = openHistory(paths, assert.fail, assert.fail);
  assert.equal(history.load(history.lastUnfinished()!.id)!.game.result!.players[0].pieces, 1);
  history.close();
  Deno.removeSync(folder, { recursive: true });
});
