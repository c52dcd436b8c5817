/** Writing the settings file at every change. */
import type { Settings } from "../../../../app/settings/settings.ts";
import type { Warn } from "../../../shared/warnings.ts";
import { type CannotStore, whileLocked } from "../files.ts";
import { replaceFile } from "../replace_file.ts";
import { editBytes } from "./edit_bytes.ts";
import { readUndamaged } from "./load.ts";
import { patchSettings, writeSettings } from "../../../shared/settings/write.ts";

export interface SettingsFile {
  /** As they were loaded. */
  readonly settings: Settings;
  save(settings: Settings): void;
  close(): void;
}

export function keepSettings(path: string, loaded: Settings, warn: Warn, cannotStore: CannotStore): SettingsFile {
  let stored = loaded, wanted = loaded;

  function write(): void {
    // Read afresh: a person, or another copy of the game, may have changed other lines since.
    const { state, bytes } = readUndamaged(path, warn);
    const edit = (text: string): string => text.trim() ? patchSettings(text, stored, wanted) : writeSettings(wanted);
    if (state === "newer") warn("stored-settings-newer", { path });
    else replaceFile(path, editBytes(bytes, edit));
    stored = wanted;
  }

  /** What fails goes with the next change, and has a last try on closing. */
  function flush(): void {
    try {
      whileLocked(path, write);
    } catch (error) {
      cannotStore(path, error);
    }
  }

  return {
    settings: loaded,
    save(settings): void {
      wanted = settings;
      flush();
    },
    close(): void {
      if (stored !== wanted) flush();
    },
  };
}
