import { homedir } from "node:os";
import { join } from "node:path";

const NAME = "windfall";

export interface StorePaths {
  readonly settings: string;
  readonly history: string;
  readonly exports: string;
  /** The player's own. */
  readonly puzzles: string;
  /** The key from which the player's secret for each server is worked out. */
  readonly identity: string;
  /** A server's finished rounds. */
  readonly rounds: string;
}

/** The libraries for this import `node:process`, which would be a twentieth of the wait for the first picture. */
export function usualFolders(
  os: typeof Deno.build.os,
  home: string,
  variable: (name: string) => string | undefined,
): { config: string; data: string } {
  const under = (name: string, ...otherwise: string[]): string =>
    join(variable(name) || join(home, ...otherwise), NAME);
  if (os === "darwin") {
    return { config: join(home, "Library/Preferences", NAME), data: join(home, "Library/Application Support", NAME) };
  }
  return os === "windows"
    ? {
      config: join(under("APPDATA", "AppData/Roaming"), "Config"),
      data: join(under("LOCALAPPDATA", "AppData/Local"), "Data"),
    }
    : { config: under("XDG_CONFIG_HOME", ".config"), data: under("XDG_DATA_HOME", ".local/share") };
}

/** All in `dataDir` if it is given, and otherwise in the platform's usual folders. */
export function storePaths(dataDir?: string): StorePaths {
  const { config, data } = dataDir
    ? { config: dataDir, data: dataDir }
    : usualFolders(Deno.build.os, homedir(), Deno.env.get);
  return {
    settings: join(config, "settings.toml"),
    history: join(data, "history.sqlite"),
    exports: join(data, "replays"),
    puzzles: join(data, "puzzles"),
    identity: join(data, "identity.key"),
    rounds: join(data, "server.sqlite"),
  };
}
