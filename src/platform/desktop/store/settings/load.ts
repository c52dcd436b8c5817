/** Reading the settings file. It comes before the first picture, so nothing here loads what writing needs. */
import { DEFAULT_SETTINGS, type Settings } from "../../../../app/settings/settings.ts";
import { decodeText } from "../../../../record/decode.ts";
import type { Warn } from "../../../shared/warnings.ts";
import { type CannotStore, setAside, statOf, whileLocked } from "../files.ts";
import { DAMAGED, type ReadSettings, readSettings } from "../../../shared/settings/read.ts";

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
  warn("stored-settings-damaged", { aside: setAside(path) });
  return readFile(path);
}

export function loadSettings(path: string, warn: Warn, cannotStore: CannotStore): Settings {
  try {
    let found = readFile(path);
    if (found.state === "damaged") found = whileLocked(path, () => readUndamaged(path, warn));
    if (found.state === "newer") warn("stored-settings-newer", { path });
    else found.problems.forEach((problem) => warn("stored-settings-mistake", { path, problem }));
    return found.settings;
  } catch (error) {
    cannotStore(path, error);
    return DEFAULT_SETTINGS;
  }
}
