/** Joins the app to the open window, and to sound, stored games and the bots' worker. */
import { createApp } from "../../app/app.ts";
import type { Host } from "../../app/host.ts";
import type { Opening } from "../../app/launch.ts";
import { workerThinker } from "./bot_thinker.ts";
import { runLoop } from "./loop.ts";
import type { Presenter } from "./presenter.ts";
import { openSpeaker } from "./sound/speaker.ts";
import type { StorePaths } from "./store/folders.ts";
import type { SettingsFile } from "./store/settings_file.ts";
import { openHistory } from "./store/sqlite_history.ts";
import type { Warnings } from "./warnings.ts";
import type { GameWindow } from "./window/window.ts";

export interface Desktop {
  readonly window: GameWindow;
  readonly presenter: Presenter;
  readonly paths: StorePaths;
  readonly settingsFile: SettingsFile;
  readonly warnings: Warnings;
  newSeed(): number;
}

const ENDING_SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];

export async function runApp(
  opening: Opening,
  { window, presenter, paths, settingsFile, warnings, newSeed }: Desktop,
): Promise<void> {
  const sound = openSpeaker(), thinker = workerThinker();
  const history = openHistory(paths, warnings.warn, warnings.cannotStore);
  history.lastUnfinished(); // Opens the file now, and not in the middle of play.
  const host: Host = {
    keyCharacter: window.keyCharacter,
    sound,
    history,
    think: thinker.think,
    settings: settingsFile.settings,
    storeSettings: settingsFile.save,
    setWindow({ fullScreen, vsync }): void {
      if (fullScreen !== undefined) window.setFullScreen(fullScreen);
      if (vsync !== undefined) presenter.setVsync(vsync);
    },
    newSeed,
  };
  const app = createApp(host, opening, window.size(), performance.now());
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, app.quit);
  sound.start();
  try {
    await runLoop(app, window, presenter, warnings);
  } finally {
    app.quit(); // Whatever ended the loop, the game in progress is saved.
    for (const signal of ENDING_SIGNALS) Deno.removeSignalListener(signal, app.quit);
    history.close();
    settingsFile.close();
    thinker.close();
    sound.close();
  }
}
