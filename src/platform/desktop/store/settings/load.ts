/** Reading the settings file. It comes before the first picture, so nothing here loads what writing needs. */
import { DEFAULT_SETTINGS, type Settings } from "../../../../app/settings/settings.ts";
import { decodeText } from "../../../../record/decode.ts";
import { setAside, statOf, type Warn, whileLocked } from "../files.ts";
import { causeOf } from "../trouble.ts";
import { DAMAGED, type ReadSettings, readSettings } from "./read.ts";

const MOST_BYTES = 256 * 1024;

type Found = ReadSettings & { readonly bytes: Uint8Array };

/** No file is the same as an empty one. */
function bytesOf(path: string): Uint8Array {
  try {
    return Deno.readFileSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return new Uint8Array();
    throw error;
  }
}

function readFile(path: string): Found {
  if ((statOf(path)?.size ?? 0) > MOST_BYTES) return { ...DAMAGED, bytes: new Uint8Array() };
  const bytes = bytesOf(path);
  return { ...readSettings(decodeText(bytes)), bytes };
}

/** Only under the lock, or it might set aside the fresh file of another copy. */
export function readUndamaged(path: string, warn: Warn): Found {
  const found = readFile(path);
  if (found.state !== "damaged") return found;
  warn(`The settings file was damaged, and is kept as ${setAside(path)}`);
  return readFile(path);
}

export function warnOfNewer(path: string, warn: Warn): void {
  warn(`${path} is from a newer Windfall and is left as it is; changes will not be kept`);
}

/** `cannotStore` is told why, if the file cannot be read. */
export function loadSettings(path: string, warn: Warn, cannotStore: Warn): Settings {
  try {
    let found = readFile(path);
    if (found.state === "damaged") found = whileLocked(path, () => readUndamaged(path, warn));
    if (found.state === "newer") warnOfNewer(path, warn);
    else found.problems.forEach((problem) => warn(`${path}, ${problem}`));
    return found.settings;
  } catch (error) {
    cannotStore(`${path}: ${causeOf(error)}`);
    return DEFAULT_SETTINGS;
  }
}
