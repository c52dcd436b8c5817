import envPaths from "env-paths";
import { join } from "node:path";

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

/** All in `dataDir` if it is given, and otherwise in the platform's usual folders. */
export function storePaths(dataDir?: string): StorePaths {
  const { config, data } = dataDir ? { config: dataDir, data: dataDir } : envPaths("windfall", { suffix: "" });
  return {
    settings: join(config, "settings.toml"),
    history: join(data, "history.sqlite"),
    exports: join(data, "replays"),
    puzzles: join(data, "puzzles"),
    identity: join(data, "identity.key"),
    rounds: join(data, "server.sqlite"),
  };
}
