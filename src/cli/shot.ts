import { encode } from "fast-png";
import { shotScene, shotShow } from "../app/rounds/shot.ts";
import { DEFAULT_SETTINGS } from "../app/settings/settings.ts";
import { drawOffscreen, OFFSCREEN_FORMAT } from "../gpu/offscreen.ts";
import { createRenderer } from "../gpu/renderer.ts";
import { offerFonts } from "../platform/desktop/fonts.ts";
import { readAtlas } from "../platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../platform/desktop/gpu/device.ts";
import { systemLanguages } from "../platform/desktop/system_languages.ts";
import { BadInput } from "../record/bad_input.ts";
import { withFonts } from "../scene/fonts.ts";
import { DESK } from "../scene/sheet.ts";
import { chosenLanguage } from "../text/languages.ts";
import { loadLanguage } from "../text/load.ts";
import type { Arguments } from "./arguments.ts";
import { loadGame } from "./game_file.ts";
import { userPath, writeUserFile } from "./user_files.ts";

export async function main({ operands: [path, out], window = DESK, language = "en" }: Arguments): Promise<void> {
  if (userPath(path) === userPath(out)) throw new BadInput(`${out}: is the game file; give the picture another name`);
  const say = await loadLanguage(chosenLanguage(language, systemLanguages()));
  const show = shotShow(await loadGame(path), DEFAULT_SETTINGS, say);
  const device = await openDevice();
  const render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());
  offerFonts();
  const pixels = await withFonts(() =>
    drawOffscreen(device, window.width, window.height, (target) => render(shotScene(show, window, say), target))
  );
  writeUserFile(out, encode(pixels));
}
