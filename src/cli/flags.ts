/** Every flag. Parsing and `--help` both follow from this table. */
import { LIMIT_FLAGS } from "../platform/server/limits.ts";
import { LANGUAGE_CHOICES } from "../text/languages.ts";

interface Flag {
  /** What its value is called; a flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

export const FLAGS = {
  mode: { value: "ID", help: "go straight into this mode" },
  set: { value: "KEY=VALUE", help: "set one of the mode's options; may be repeated" },
  seed: { value: "N", help: "the same seed deals the same pieces" },
  window: { value: "WxH", help: "the size of the window or picture, such as 1280x720" },
  games: { value: "N", help: "how many games a bot plays, each with the next seed" },
  pieces: { value: "N", help: "stop a bot's game once this many pieces have locked" },
  strength: { value: "1-5", help: "how well a bot plays; 5 unless given" },
  speed: { value: "0.3-10", help: "a bot's pieces a second, in place of its strength's own pace" },
  seats: { value: "2-8", help: "how many bots play in one match, or how many seats a room has" },
  record: { value: "FILE", help: "save a bot's games as a game file" },
  join: { value: "LINK", help: "a bot takes a seat in this room" },
  engine: { value: "COMMAND", help: "an outside bot that speaks the Tetris Bot Protocol, to play a seat" },
  think: { value: "MS", help: "how long an engine is given before it is asked for each move; 25 unless given" },
  name: { value: "NAME", help: "what you or a bot are called, for this run" },
  server: { value: "ADDRESS", help: "the standing server to open a room on, or for a bot's ranked run" },
  host: { value: "ADDR", help: "where a server listens; 127.0.0.1 unless given, and 0.0.0.0 for everywhere" },
  port: { value: "N", help: "a server's port; 7447 unless given, and 0 for any that is free" },
  cert: { value: "FILE", help: "a server's TLS certificate, as PEM" },
  key: { value: "FILE", help: "the certificate's private key" },
  proxy: { value: "ADDR", help: "a server believes X-Forwarded-For from this address; may be repeated" },
  database: { value: "URL", help: "a server keeps its data in this PostgreSQL database, and not in SQLite" },
  cluster: { value: "URL", help: "a server is one of the nodes that share this Valkey or Redis; needs --database" },
  peer: { value: "ADDR:PORT", help: "where a node listens for the other nodes; it picks for itself unless given" },
  ...LIMIT_FLAGS,
  "data-dir": { value: "DIR", help: "keep all settings and saved data in DIR" },
  language: { value: "TAG", help: `the language of the window or picture: ${LANGUAGE_CHOICES.join(", ")}` },
  mute: { help: "start without sound" },
  json: { help: "print JSON" },
  help: { help: "print this help" },
  version: { help: "print the version" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;
