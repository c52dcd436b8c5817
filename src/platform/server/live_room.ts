/** A room on the real clock, which says nothing until its tenure has made it safe. A fault ends that room alone. */
import { farewell } from "../../net/messages.ts";
import type { Attached, RoomNeeds } from "../../net/room/api.ts";
import type { RoomPilot } from "../../net/room/pilot.ts";
import type { RoomPlan } from "../../net/room/plan.ts";
import type { Wire } from "../../net/wire.ts";
import type { Connection, Reachable, Tenure } from "./directory.ts";
import { createWakeList, type Sleeper } from "./wake_list.ts";

export interface LiveRoom extends Reachable {
  readonly plan: RoomPlan;
  botsSeated(): number;
  /** For a server that is stopping: lets what is in play finish, and then ends or is left for another node. */
  drain(): void;
  /** The same at once, whatever is in play. */
  stop(): void;
  /** Ends it on every node. */
  close(): void;
}

/** A room that is `lost` or `left` goes on elsewhere. Its members are not told farewell, and so dial again. */
export type RoomEnd = "over" | "left" | "lost";

const { wakeAt } = createWakeList();

export async function openLiveRoom(
  tenure: Tenure,
  needs: RoomNeeds,
  onEnd: (how: RoomEnd, fault?: unknown) => void,
): Promise<LiveRoom> {
  const wires = new Set<Wire>(), pilots = new Set<RoomPilot>(), unsaid: (() => void)[] = [];
  const sleeper: Sleeper = { wake: () => run((ms) => room.advance(ms)), dueMs: Infinity };
  const room = await tenure.open({ ...needs, newPilot }, lose);
  let isEnded = false, isLeaving = false;

  /** Noted, as a room that is cut short cannot tell its bots to quit. */
  function newPilot(...seat: Parameters<RoomNeeds["newPilot"]>): RoomPilot {
    const pilot = needs.newPilot(...seat);
    pilots.add(pilot);
    return { ...pilot, quit: () => pilots.delete(pilot) && pilot.quit() };
  }

  function hangUp(how: RoomEnd): void {
    for (const wire of wires) {
      if (how === "over") wire.send(farewell({ id: "serverClosing" }));
      wire.close(how === "over" ? "serverClosing" : "moved");
    }
  }

  function end(how: RoomEnd, fault?: unknown): void {
    if (isEnded) return;
    isEnded = true;
    wakeAt(sleeper, Infinity);
    for (const pilot of pilots) pilot.quit();
    if (how !== "lost") {
      tenure.end(how);
      tenure.whenSafe(() => hangUp(how));
    }
    onEnd(how, fault);
  }

  /** Even if it has ended here, as its last words will now never be said. */
  function lose(): void {
    hangUp("lost");
    end("lost");
  }

  function run(work: (nowMs: number) => void): void {
    if (isEnded) return;
    try {
      work(tenure.now());
      const words = unsaid.splice(0);
      tenure.whenSafe(() => words.forEach((say) => say()));
      if (room.over) end("over");
      else if (isLeaving && room.summary().state === "waiting") end("left");
      else wakeAt(sleeper, room.wakeMs() - tenure.now() + performance.now());
    } catch (fault) {
      end("over", fault);
    }
  }

  // A rebuilt room has a journal to write, and may be over already. Not at once, as it must not end before it is held.
  wakeAt(sleeper, 0);
  return {
    plan: room.plan,
    attach(wire): Connection {
      const held: Wire = {
        send: (text) => void unsaid.push(() => wire.send(text)),
        close: (reason) => void unsaid.push(() => wire.close(reason)),
      };
      let attached: Attached;
      if (isEnded) wire.close("moved");
      wires.add(wire);
      run((nowMs) => attached = room.attach(held, nowMs));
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
    drain: () => run((nowMs) => tenure.outlivesServer ? isLeaving = true : room.drain(nowMs)),
    stop: () => end(tenure.outlivesServer ? "left" : "over"),
    close: () => end("over"),
  };
}
