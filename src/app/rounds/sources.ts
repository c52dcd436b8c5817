/** What gives each seat of a local game its inputs: keys, a gamepad, a bot or a recording. */
import type { Bot } from "../../bots/bot.ts";
import { createPilot } from "../../bots/driving/pilot.ts";
import { STRONGEST } from "../../bots/strengths.ts";
import { beyondProtocol } from "../../bots/tbp/rules.ts";
import { recordedSource } from "../../match/inputs.ts";
import { oneLine } from "../../record/text.ts";
import type { InputSource } from "../../sim/source.ts";
import type { Saved } from "../history.ts";
import type { Shell } from "../screen.ts";
import type { Seat } from "./seats.ts";
import { type Choice, occupantsOf, paceOf } from "./setup.ts";

export interface Sources {
  readonly all: readonly InputSource[];
  /** Lets the bots go. */
  close(): void;
}

/** A stored game may be carried on in a run that has no engine. */
function engineOrStandIn({ host, say, notify }: Shell, game: Choice): Bot {
  if (host.newEngine && !beyondProtocol(game)) return host.newEngine(game);
  notify(say("engine-stand-in", { bot: say(`rival-bot${STRONGEST}`) }));
  return host.newBot();
}

export function openSources(shell: Shell, saved: Saved, seats: readonly Seat[]): Sources {
  const { host, say } = shell, bots: Bot[] = [];
  const onForfeit = (seat: number, cause: string): void =>
    shell.notify(say("bot-forfeit", { name: seats[seat].name, cause: oneLine(cause) }));
  const all = occupantsOf(saved).map((occupant, seat) => {
    if (occupant === "recording") {
      return recordedSource(host.history.load(saved.details.ghost!)?.game.inputs ?? [], seat);
    }
    if (!paceOf(occupant)) return seats[seat].person!.keys;
    bots.push(occupant === "engine" ? engineOrStandIn(shell, saved.game) : host.newBot());
    const manner = { ...seats[seat].manner, speed: saved.details.botSpeed };
    return createPilot(saved.game, { seat, strength: paceOf(occupant), manner, bot: bots.at(-1)!, onForfeit });
  });
  return { all, close: () => bots.splice(0).forEach((bot) => bot.quit()) };
}
