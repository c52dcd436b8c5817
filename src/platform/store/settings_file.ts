/** The settings file: read once, and written at every change. */
import { DEFAULT_SETTINGS, type Settings } from "../../app/settings/settings.ts";
import { decodeText } from "../../record/text.ts";
import { causeOf, exists, replaceFile, setAside, type Warn } from "./files.ts";
import { patchSettings, type ReadSettings, readSettings, writeSettings } from "./settings_text.ts";

const MOST_BYTES = 256 * 1024;

export interface SettingsFile {
  readonly settings: Settings;
  save(settings: Settings): void;
}

/** Undefined if there is no file, or there was only a damaged one, which is then set aside. */
function readFile(path: string, warn: Warn): (ReadSettings & { text: string }) | undefined {
  if (!exists(path)) return undefined;
  const text = Deno.statSync(path).size > MOST_BYTES ? undefined : decodeText(Deno.readFileSync(path));
  const read = text === undefined ? undefined : { ...readSettings(text), text };
  if (read && read.state !== "damaged") return read;
  warn(`The settings file was damaged, and is kept as ${setAside(path)}`);
}

function write(path: string, before: Settings, after: Settings, warn: Warn): void {
  // Read afresh: a person, or another copy of the game, may have changed other lines since.
  const now = readFile(path, warn);
  if (now?.state === "newer") return;
  const patched = now && patchSettings(now.text, before, after);
  if (now && !patched) warn(`The settings file had to be rewritten; the old one is kept as ${setAside(path)}`);
  replaceFile(patched ? Deno.realPathSync(path) : path, patched ?? writeSettings(after));
}

/** `cannotStore` is told why, whenever the file cannot be read or written. */
export function openSettings(path: string, warn: Warn, cannotStore: Warn): SettingsFile {
  let stored = DEFAULT_SETTINGS;
  try {
    const read = readFile(path, warn);
    if (read?.state === "newer") {
      warn(`${path} is from a newer Windfall and is left as it is; changes will not be kept`);
    } else read?.problems.forEach((problem) => warn(`${path}, ${problem}`));
    stored = read?.settings ?? stored;
  } catch (error) {
    cannotStore(`${path}: ${causeOf(error)}`);
  }
  return {
    settings: stored,
    save(settings): void {
      try {
        write(path, stored, settings, warn);
        stored = settings;
      } catch (error) {
        cannotStore(`${path}: ${causeOf(error)}`);
      }
    },
  };
}
