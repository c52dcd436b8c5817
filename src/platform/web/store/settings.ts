/** The settings in the browser's local storage, as the same text that the desktop keeps in a file. */
import { DEFAULT_SETTINGS, type Settings } from "../../../app/settings/settings.ts";
import { readSettings } from "../../shared/settings/read.ts";
import { patchSettings, writeSettings } from "../../shared/settings/write.ts";
import type { Warn } from "../../shared/warnings.ts";

const KEY = "windfall-settings";

export interface KeptSettings {
  current(): Settings;
  save(settings: Settings): void;
}

export function keepSettings(warn: Warn, cannotStore: () => void): KeptSettings {
  let current = DEFAULT_SETTINGS;
  try {
    current = readSettings(localStorage.getItem(KEY) ?? "").settings;
  } catch {
    cannotStore();
  }
  let stored = current;

  /** Read afresh, as another tab may have changed other settings since. */
  function write(): void {
    const text = localStorage.getItem(KEY) ?? "", { state } = readSettings(text);
    if (state === "newer") return warn("stored-settings-newer", { path: KEY });
    localStorage.setItem(KEY, text && state === "read" ? patchSettings(text, stored, current) : writeSettings(current));
    stored = current;
  }

  return {
    current: () => current,
    save(settings): void {
      current = settings;
      try {
        write();
      } catch {
        cannotStore();
      }
    },
  };
}
