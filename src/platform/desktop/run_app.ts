/** Joins the app to the open window, and to sound, stored games and the bots' workers. */
import { createApp } from "../../app/app.ts";
import type { Host } from "../../app/host.ts";
import type { Launch } from "../../app/launch.ts";
import type { Settings } from "../../app/settings/settings.ts";
import type { Theme } from "../../view/theme.ts";
import { loadFontsFor, type Speech } from "../shared/language.ts";
import type { EngineCommand } from "../tbp/program.ts";
import { runLoop } from "./loop.ts";
import { createTidier } from "./memory.ts";
import { openOnline } from "./online/online.ts";
import type { Presenter } from "./presenter.ts";
import { onEndingSignal } from "./signals.ts";
import { openSpeaker } from "./sound/speaker.ts";
import type { StorePaths } from "./store/folders.ts";
import { openPuzzleFolder } from "./store/puzzle_folder.ts";
import { keepSettings } from "./store/settings/keep.ts";
import { openHistory } from "./store/sqlite_history.ts";
import { threadedEngine } from "./threaded_engine.ts";
import { threadedBots } from "./threaded_bot.ts";
import { threadedReview } from "./threaded_review.ts";
import type { Warnings } from "./warnings.ts";
import type { GameWindow } from "./window/window.ts";
import { createWorkers } from "./workers/workers.ts";

export interface Desktop {
  readonly window: GameWindow;
  readonly presenter: Presenter;
  readonly paths: StorePaths;
  readonly settings: Settings;
  readonly engine?: EngineCommand;
  readonly warnings: Warnings;
  readonly speech: Speech;
  readonly theme: Theme;
  newSeed(): number;
}

export async function runApp(
  launch: Launch,
  { window, presenter, paths, settings, engine, warnings, speech, theme, newSeed }: Desktop,
): Promise<void> {
  const workers = createWorkers(window.libraryPath);
  const sound = openSpeaker(), online = openOnline(workers, paths.identity);
  const settingsFile = keepSettings(paths.settings, settings, warnings.warn, warnings.cannotStore);
  const history = openHistory(paths, warnings.warn, warnings.cannotStore);
  history.lastUnfinished(); // Opens the file now, and not in the middle of play.
  const host: Host = {
    keyCharacter: window.keyCharacter,
    ...speech,
    theme,
    sound,
    online,
    clipboard: window.clipboard,
    setClipboard: window.setClipboard,
    history,
    puzzles: openPuzzleFolder(paths.puzzles),
    newBot: threadedBots(workers),
    startReview: threadedReview(workers),
    settings: settingsFile.settings,
    storeSettings: settingsFile.save,
    setWindow({ fullScreen, vsync }): void {
      if (fullScreen !== undefined) window.setFullScreen(fullScreen);
      if (vsync !== undefined) presenter.setVsync(vsync);
    },
    newEngine: engine && ((game) => threadedEngine(workers, engine, game)),
    newSeed,
    epochMs: Date.now,
  };
  const tidy = createTidier();
  tidy(); // Of what loading has left, before a game's clock starts.
  const app = createApp(host, launch, window.size(), performance.now());
  const stopListening = onEndingSignal(workers, app.quit);
  function saveAll(): void {
    app.quit();
    history.close();
    settingsFile.close();
  }
  window.onLost(saveAll);
  sound.start();
  try {
    await loadFontsFor(host.say, app.draw);
    app.handle({ kind: "uncovered" }, performance.now());
    await runLoop(app, window, presenter, () => warnings.take(speech.say), workers, tidy);
  } finally {
    saveAll(); // Whatever ended the loop.
    online.close();
    sound.close();
    stopListening();
  }
}
