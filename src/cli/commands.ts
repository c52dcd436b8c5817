/** Every command. Parsing and `--help` both follow from this table. */
import { LIMIT_FLAGS, type LimitName } from "../platform/server/limits.ts";
import type { Arguments } from "./arguments.ts";
import type { FlagName } from "./flags.ts";

export interface Command {
  readonly operands: readonly string[];
  readonly flags: readonly FlagName[];
  readonly help: string;
  /** The GPU's drivers and the window library then start while its code loads. */
  readonly hasWindow?: boolean;
  /** Each command loads only its own code, so those without a window never load a window library. */
  load(): Promise<{ main(args: Arguments): Promise<void> | void }>;
}

/** The everyday start is worth packing. */
async function importGame(): ReturnType<Command["load"]> {
  const pack = (await import("../platform/desktop/pack/packed.ts")).packedGame();
  return pack ? import(pack) : import("./open.ts");
}

/** Taken by every command. */
export const COMMON_FLAGS: readonly FlagName[] = ["window", "data-dir", "mute", "name", "language", "help", "version"];

/** The command named "" is the one that runs when none is given. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  "": {
    operands: [],
    flags: ["mode", "set", "seed", "engine"],
    help: "open the game",
    hasWindow: true,
    load: importGame,
  },
  play: {
    operands: ["FILE"],
    flags: ["seed"],
    help: "play on from where a game file ends; FILE may be a fumen string",
    hasWindow: true,
    load: () => import("./play.ts"),
  },
  watch: {
    operands: ["FILE"],
    flags: [],
    help: "open a game file or a replay's link in the viewer; given a room's link, look on there",
    hasWindow: true,
    load: () => import("./watch.ts"),
  },
  host: {
    operands: [],
    flags: ["server", "mode", "set", "seats"],
    help: "open a new room, on --server or for the local network, and print its link",
    hasWindow: true,
    load: () => import("./host.ts"),
  },
  join: {
    operands: ["LINK"],
    flags: [],
    help: "play in a room",
    hasWindow: true,
    load: () => import("./join.ts"),
  },
  run: {
    operands: ["FILE"],
    flags: [],
    help: "print the final state of each game in FILE; - is standard input",
    load: () => import("./run.ts"),
  },
  verify: {
    operands: ["FILE"],
    flags: [],
    help: "check that the result recorded in FILE is what its inputs give",
    load: () => import("./verify.ts"),
  },
  review: {
    operands: ["FILE"],
    flags: ["json"],
    help: "grade each placement in FILE, and give each player's accuracy",
    load: () => import("./review.ts"),
  },
  shot: {
    operands: ["FILE", "OUT.png"],
    flags: [],
    help: "draw the final state of the game in FILE",
    load: () => import("./shot.ts"),
  },
  convert: {
    operands: ["INPUT"],
    flags: [],
    help: "print each fumen in INPUT as a game file, or a game file as a fumen; INPUT is text, a file or -",
    load: () => import("./convert.ts"),
  },
  bot: {
    operands: [],
    flags: [
      "mode",
      "set",
      "seed",
      "games",
      "pieces",
      "strength",
      "speed",
      "seats",
      "record",
      "join",
      "server",
      "engine",
      "think",
    ],
    help: "let a bot play --mode, ranked on --server, or --join a room, and print each final state",
    load: () => import("./bot.ts"),
  },
  tbp: {
    operands: [],
    flags: [],
    help: "be a bot for another game, by the Tetris Bot Protocol on standard input and output",
    load: () => import("./tbp.ts"),
  },
  serve: {
    operands: [],
    flags: [
      "host",
      "port",
      "cert",
      "key",
      "proxy",
      "seed",
      "database",
      "cluster",
      "peer",
      ...Object.keys(LIMIT_FLAGS) as LimitName[],
    ],
    help: "run a server for online play, and print its address",
    load() {
      Deno.permissions.revokeSync({ name: "run" }); // It is only for a player's engine, and a server faces strangers.
      return import("./serve_in_thread.ts");
    },
  },
  "remove-name": {
    operands: ["NAME"],
    flags: ["database"],
    help: "take a name off a server's leaderboards and their replays, and bar it",
    load: () => import("./remove_name.ts"),
  },
  "remove-score": {
    operands: ["GAME"],
    flags: ["database"],
    help: "take an entry off a server's leaderboard; GAME is its game's id, or its replay's link",
    load: () => import("./remove_score.ts"),
  },
  "move-data": {
    operands: [],
    flags: ["database"],
    help: "copy a server's data from SQLite into PostgreSQL",
    load: () => import("./move_data.ts"),
  },
  perft: {
    operands: ["QUEUE"],
    flags: [],
    help: "count the ways to place QUEUE, such as IOLJ, under modern rules",
    load: () => import("./perft.ts"),
  },
  solve: {
    operands: ["FILE"],
    flags: [],
    help: "find inputs that empty the board of each game in FILE with the pieces of its queue",
    load: () => import("./solve.ts"),
  },
  scores: {
    operands: [],
    flags: ["json"],
    help: "list the high scores",
    load: () => import("./scores.ts"),
  },
  modes: {
    operands: [],
    flags: ["json"],
    help: "list the modes with their options",
    load: () => import("./modes.ts"),
  },
  licences: {
    operands: [],
    flags: [],
    help: "print the licences of the software and the fonts that come with the game",
    load: () => import("./licences.ts"),
  },
};

/** A guess that is made before the arguments are read. A wrong one, as for a misspelt command, costs only time. */
export function seemsToOpenWindow(args: readonly string[]): boolean {
  const name = args.find((word) => Object.hasOwn(COMMANDS, word)) ?? "";
  return COMMANDS[name].hasWindow === true && !args.some((word) => ["-h", "--help", "--version"].includes(word));
}
