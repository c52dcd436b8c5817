/** A room on the real clock. A fault in it ends that room alone. */
import type { Bot } from "../../bots/bot.ts";
import type { GameChoice } from "../../net/lobby.ts";
import { farewell } from "../../net/messages.ts";
import type { Room, RoomNeeds, RoomSummary } from "../../net/room/api.ts";
import { createRoom } from "../../net/room/room.ts";
import type { Wire } from "../../net/wire.ts";
import { createAlarm } from "../network/alarm.ts";

export interface Connection {
  receive(text: string): void;
  closed(): void;
}

export interface LiveRoom {
  attach(wire: Wire): Connection;
  summary(): RoomSummary;
  botsSeated(): number;
  drain(): void;
  /** Sends everyone away at once, whatever is in play. */
  close(): void;
}

export function openLiveRoom(
  code: string,
  choice: GameChoice,
  needs: RoomNeeds,
  onOver: (fault?: unknown) => void,
): LiveRoom {
  const wires = new Set<Wire>(), bots = new Set<Bot>(), alarm = createAlarm(() => run((ms) => room.advance(ms)));
  const room: Room = createRoom(code, choice, { ...needs, newBot }, performance.now());
  let over = false;

  /** Noted, as a room that is cut short cannot tell its bots to quit. */
  function newBot(): Bot {
    const bot = needs.newBot(), quit = bot.quit;
    bots.add(bot);
    return Object.assign(bot, { quit: () => bots.delete(bot) && quit() });
  }

  function end(fault?: unknown): void {
    if (over) return;
    over = true;
    alarm.cancel();
    for (const bot of bots) bot.quit();
    for (const wire of wires) {
      wire.send(farewell({ id: "serverClosing" }));
      wire.close("serverClosing");
    }
    onOver(fault);
  }

  function run(work: (nowMs: number) => void): void {
    if (over) return;
    try {
      work(performance.now());
      if (room.over) end();
      else alarm.ringBy(room.wakeMs());
    } catch (fault) {
      end(fault);
    }
  }

  alarm.ringBy(room.wakeMs());
  return {
    attach(wire): Connection {
      let attached: ReturnType<Room["attach"]>;
      wires.add(wire);
      run((nowMs) => attached = room.attach(wire, nowMs));
      return {
        receive: (text) => run((nowMs) => attached.receive(text, nowMs)),
        closed(): void {
          wires.delete(wire);
          run((nowMs) => attached.closed(nowMs));
        },
      };
    },
    summary: () => room.summary(),
    botsSeated: () => room.bots,
    drain: () => run((nowMs) => room.drain(nowMs)),
    close: () => end(),
  };
}
