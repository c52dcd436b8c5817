/** `bot --server`: a bot plays one ranked run, and is listed among the bots. */
import { MODES } from "../modes/list.ts";
import { VERSUS } from "../modes/versus.ts";
import { DAILY } from "../net/leaderboard.ts";
import { storePaths } from "../platform/desktop/store/folders.ts";
import { secretsFor } from "../platform/desktop/store/identity.ts";
import { askServer, type Failed } from "../platform/network/ask_server.ts";
import { BadInput, findName } from "../record/bad_input.ts";
import { chooseMode, chooseOptions } from "../record/choice.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import type { NamedEngine } from "./bot_engine.ts";
import { playInRoom, readPlayer } from "./bot_join.ts";
import { readServer } from "./room_link.ts";

const SERVER_DECIDES = ["join", "set", "seed", "games", "pieces", "seats"] as const;
const RANKED = [...MODES.filter((mode) => mode !== VERSUS).map(({ id }) => id), DAILY];

const FAILURES: Readonly<Record<string, string>> = {
  unreachable: "the server cannot be reached",
  notAServer: "what answers is not a Windfall server",
  noIdentity: "the bot's identity cannot be kept",
};

export async function main(args: Arguments, engine?: NamedEngine): Promise<void> {
  const { flags } = args, stray = SERVER_DECIDES.find((name) => flags[name]);
  if (stray) throw new BadInput(`--${stray}: not with --server, as a ranked run is one standard game, dealt there`);
  const address = readFlag(flags, "server", readServer)!;
  const mode = readFlag(flags, "mode", (text) => findName("ranked mode", text, RANKED));
  if (!mode) throw new BadInput(`--mode is missing; allowed: ${RANKED.join(", ")}`);
  if (mode !== DAILY) engine?.check({ mode: chooseMode(mode), options: chooseOptions(chooseMode(mode), {}) });
  const player = readPlayer(args, engine), { name } = player;
  const secrets = secretsFor(storePaths(args.dataDir).identity, address, name);
  const { code, ticket } = await askServer(address, { kind: "run", mode, name }, secrets).catch((fault: Failed) => {
    throw new Error(`${address}: ${FAILURES[fault.id] ?? "the server said no"}: ${fault.message}`);
  });
  await playInRoom({ ...player, link: { address, code }, secret: ticket }, engine);
}
