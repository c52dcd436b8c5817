/** Opens the window and shows the first picture. All that the first picture does not need loads after it. */
import { dirname } from "node:path";
import { firstRound, type Launch } from "../../app/launch.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../app/settings/settings.ts";
import type { Viewport } from "../../scene/scene.ts";
import { type Canvas, createCanvas } from "../../view/canvas.ts";
import { DUSK } from "../../view/themes/dusk.ts";
import { createSpeech, loadFontsFor } from "../shared/language.ts";
import { randomSeed } from "../shared/seed.ts";
import type { EngineCommand } from "../tbp/program.ts";
import { firstPicture, rehearsal } from "./first_picture.ts";
import { offerFonts } from "./fonts.ts";
import { openDevice } from "./gpu/device.ts";
import { createPresenter, windowRenderer } from "./presenter.ts";
import { exists } from "./store/files.ts";
import { storePaths } from "./store/folders.ts";
import { systemLanguages } from "./system_languages.ts";
import { createWarnings, type Warnings } from "./warnings.ts";
import { chooseAdapter } from "./window/choose.ts";
import { openWindow } from "./window/window.ts";

export interface DesktopOptions {
  readonly window?: Viewport;
  readonly dataDir?: string;
  /** In place of the one in the settings. */
  readonly engine?: EngineCommand;
}

/** With no file, its parser and its schema are not waited for. */
async function settingsAt(path: string, { warn, cannotStore }: Warnings): Promise<Settings> {
  if (!exists(path)) return DEFAULT_SETTINGS;
  return (await import("./store/settings/load.ts")).loadSettings(path, warn, cannotStore);
}

/** It runs beside the settings, so that it does not matter where the game was started. */
function engineIn({ engine: { command } }: Settings, path: string): EngineCommand | undefined {
  return command ? { command, folder: dirname(path) } : undefined;
}

export async function runOnDesktop(launch: Launch, options: DesktopOptions): Promise<void> {
  const { window: size, dataDir } = options;
  // GLFW is still starting, on another thread. Where both fail, its fault is the one to tell.
  const device = await openDevice().finally(chooseAdapter), adapter = await chooseAdapter();
  offerFonts();
  const paths = storePaths(dataDir), warnings = createWarnings();
  const settings = await settingsAt(paths.settings, warnings);
  const engine = options.engine ?? engineIn(settings, paths.settings);
  if (!engine) Deno.permissions.revokeSync({ name: "run" });
  const speech = createSpeech(systemLanguages());
  await speech.setLanguage(launch.language ?? settings.player.language);
  const round = firstRound(launch, { settings, givenSeed: launch.seed, newSeed: randomSeed });
  const style = { say: speech.say, theme: DUSK };
  const renderer = windowRenderer(device, rehearsal(style, round));
  const window = openWindow(adapter, size ? { ...size, fullScreen: false, exact: true } : settings.window);
  try {
    const presenter = createPresenter(device, renderer, window.surface, settings.window.vsync);
    const host = { say: style.say, keyCharacter: window.keyCharacter };
    const viewer = { host, settings, byPad: false };
    const draw = (): Promise<Canvas> => firstPicture(createCanvas(window.size(), style), viewer, round);
    await loadFontsFor(host.say, draw);
    presenter.present(await draw());

    const { runApp } = await import("./run_app.ts");
    await runApp({ ...launch, round, windowed: size !== undefined }, {
      speech,
      theme: DUSK,
      window,
      presenter,
      paths,
      settings,
      engine,
      warnings,
      newSeed: randomSeed,
    });
  } finally {
    window.close();
  }
}
