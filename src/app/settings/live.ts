/** The settings in force: a change applies at once, and is stored a moment later. */
import type { Host } from "../host.ts";
import type { Launch } from "../launch.ts";
import { changed, type Section, type Settings } from "./settings.ts";

/** Dragging a window's corner or holding an arrow makes many changes, which are stored as one. */
const STORE_AFTER_MS = 300;

export interface LiveSettings {
  current(): Settings;
  change<S extends Section>(section: S, values: Partial<Settings[S]>, nowMs: number): void;
  /** Stores what has waited until `nowMs`. */
  advance(nowMs: number): void;
  wakeMs(): number;
}

export function liveSettings(host: Host, { name, language, mute, windowed }: Launch): LiveSettings {
  let stored = host.settings, current = stored, dueMs = Infinity;
  if (name !== undefined) current = changed(current, "player", { name });
  if (language) current = changed(current, "player", { language });
  if (mute) current = changed(current, "sound", { muted: true });
  if (windowed) current = changed(current, "window", { fullScreen: false });

  function applySound(): void {
    const { music, effects, muted } = current.sound;
    host.sound.setVolumes(muted ? { music: 0, effects: 0 } : { music: music / 100, effects: effects / 100 });
  }

  applySound();
  return {
    current: () => current,
    change(section, values, nowMs): void {
      current = changed(current, section, values);
      stored = changed(stored, section, values);
      dueMs = Math.min(dueMs, nowMs + STORE_AFTER_MS);
      if (section === "sound") applySound();
      if (section === "window") host.setWindow(values);
    },
    advance(nowMs): void {
      if (dueMs === Infinity || nowMs < dueMs) return;
      dueMs = Infinity;
      host.storeSettings(stored);
    },
    wakeMs: () => dueMs,
  };
}
