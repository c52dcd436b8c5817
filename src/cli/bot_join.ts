/** `bot --join`: a bot plays one match in a room. */
import { createPilot } from "../bots/driving/pilot.ts";
import { instantBot } from "../bots/engines/engine.ts";
import { stateLine } from "../match/state_line.ts";
import type { Client, OnlineRound, Visit } from "../net/client/api.ts";
import { writeLink } from "../net/link.ts";
import { ENDING_SIGNALS } from "../platform/desktop/signals.ts";
import { runClient } from "../platform/network/live_client.ts";
import { BadInput } from "../record/bad_input.ts";
import { chooseMode } from "../record/choice.ts";
import { readName } from "../record/name.ts";
import { writeGame } from "../record/write.ts";
import { DEFAULT_HANDLING } from "../sim/handling.ts";
import type { InputSource } from "../sim/source.ts";
import { type Arguments, readFlag } from "./arguments.ts";
import type { NamedEngine } from "./bot_engine.ts";
import { readStrength, sayBotFailed } from "./bot_shared.ts";
import { endingInWords } from "./endings.ts";
import { saveGames } from "./game_file.ts";
import { readSpeedFlag } from "./game_flags.ts";
import { print } from "./print.ts";
import { readRoomLink } from "./room_link.ts";
import { checkWritable } from "./user_files.ts";

const ROOM_DECIDES = ["mode", "set", "seed", "games", "pieces", "seats"] as const;

interface BotPlayer extends Omit<Visit, "dial" | "link"> {
  /** Where to save its rounds. */
  readonly path?: string;
}

export function readPlayer(args: Arguments, engine?: NamedEngine): BotPlayer {
  const { flags } = args, speed = readSpeedFlag(args), path = readFlag(flags, "record", String);
  const strength = readStrength(args);
  if (path !== undefined) checkWritable(path);
  return {
    path,
    name: readFlag(flags, "name", readName) ?? (engine ? "Engine" : `Bot ${strength}`),
    handling: DEFAULT_HANDLING,
    plays: true,
    bot: true,
    sourceFor(game, seat): InputSource {
      const place = { seat, strength, manner: { speed } };
      return engine
        ? engine.sit(game, place)
        : createPilot(game, { ...place, bot: instantBot(), onForfeit: sayBotFailed });
    },
  };
}

export async function playInRoom(
  { path, ...visit }: BotPlayer & Pick<Visit, "link">,
  engine?: NamedEngine,
): Promise<void> {
  const recorded: string[] = [];
  let lastPlayed: OnlineRound | undefined, done = false;

  function look({ round, lobby, leave }: Client): void {
    if (lobby) engine?.check({ mode: chooseMode(lobby.mode), options: lobby.options });
    if (round?.result && round.seat !== null && round !== lastPlayed) {
      const { recording, matchOver } = round.result;
      lastPlayed = round;
      engine?.standUp();
      recorded.push(writeGame(recording));
      if (path !== undefined) saveGames(path, recorded);
      done = !print(JSON.stringify(stateLine(recording, round.match))) || matchOver;
    }
    // A match also ends between rounds, if every rival leaves.
    done ||= lastPlayed !== undefined && lobby?.state === "waiting";
    if (done) leave();
  }

  const { client, ended, leave } = runClient(visit, look);
  client.ready(true);
  // Or its rivals would wait for it, as for a line that has dropped.
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, leave);
  const fault = await ended.finally(engine?.standUp), { line } = client;
  if (done || line.kind !== "closed") return;
  throw new Error(`${writeLink(visit.link)}: ${endingInWords(line.refusal, fault?.message)}`);
}

export function main(args: Arguments, engine?: NamedEngine): Promise<void> {
  const stray = ROOM_DECIDES.find((name) => args.flags[name]);
  if (stray) throw new BadInput(`--${stray}: not with --join, as the room decides it`);
  return playInRoom({ link: readFlag(args.flags, "join", readRoomLink)!, ...readPlayer(args, engine) }, engine);
}
