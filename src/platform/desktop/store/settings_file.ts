/** The settings file: read once, and written at every change. */
import { DEFAULT_SETTINGS, type Settings } from "../../../app/settings/settings.ts";
import { decodeText } from "../../../record/text.ts";
import { setAside, statOf, type Warn, whileLocked } from "./files.ts";
import { replaceFile } from "./replace_file.ts";
import { patchSettings, type ReadSettings, readSettings, writeSettings } from "./settings_text.ts";
import { causeOf } from "./trouble.ts";

const MOST_BYTES = 256 * 1024;

export interface SettingsFile {
  readonly settings: Settings;
  save(settings: Settings): void;
  close(): void;
}

type Found = ReadSettings & { readonly text: string };

/** What is not Unicode is taken as an old Windows editor saves it, so that writing it back spoils no letter. */
function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes), western = new TextDecoder("windows-1252").decode(bytes);
  const spoilt = text.includes("\ufffd") && !/\0|ï¿½/.test(western);
  return spoilt ? western : text;
}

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
  if ((statOf(path)?.size ?? 0) > MOST_BYTES) {
    return { settings: DEFAULT_SETTINGS, problems: [], state: "damaged", text: "" };
  }
  const text = textOf(bytesOf(path));
  return { ...readSettings(text), text };
}

/** `cannotStore` is told why, whenever the file cannot be read or written. */
export function openSettings(path: string, warn: Warn, cannotStore: Warn): SettingsFile {
  const newer = `${path} is from a newer Windfall and is left as it is; changes will not be kept`;
  let stored = DEFAULT_SETTINGS, wanted = stored;

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      cannotStore(`${path}: ${causeOf(error)}`);
    }
  }

  /** Only under the lock, or it might set aside the fresh file of another copy. */
  function readSound(): Found {
    const found = readFile(path);
    if (found.state !== "damaged") return found;
    warn(`The settings file was damaged, and is kept as ${setAside(path)}`);
    return readFile(path);
  }

  function write(): void {
    // Read afresh: a person, or another copy of the game, may have changed other lines since.
    const { state, text } = readSound();
    if (state === "newer") warn(newer);
    else {replaceFile(
        path,
        new TextEncoder().encode(text.trim() ? patchSettings(text, stored, wanted) : writeSettings(wanted)),
      );}
    stored = wanted;
  }

  /** What fails goes with the next change, and has a last try on closing. */
  function flush(): void {
    attempt(() => whileLocked(path, write));
  }

  attempt(() => {
    const found = readFile(path);
    const { settings, problems, state } = found.state === "damaged" ? whileLocked(path, readSound) : found;
    if (state === "newer") warn(newer);
    else problems.forEach((problem) => warn(`${path}, ${problem}`));
    stored = wanted = settings;
  });
  return {
    settings: stored,
    save(settings): void {
      wanted = settings;
      flush();
    },
    close(): void {
      if (stored !== wanted) flush();
    },
  };
}
