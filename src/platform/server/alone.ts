/** The directory of a server that is the only one. Its rooms are in its memory, and end with it. */
import type { RoomPlan } from "../../net/room/plan.ts";
import { createRoom, emptyRoom } from "../../net/room/room.ts";
import type { Directory, Tenure } from "./directory.ts";
import { queueInMemory } from "./queue.ts";
import type { Keeper } from "./store/keeper.ts";

function holdAlone(plan: RoomPlan, keeper: Keeper): Tenure {
  let pending: Promise<unknown> | undefined;

  function next(step: () => unknown): void {
    const done = pending = Promise.resolve(pending).then(step).finally(() => pending === done && (pending = undefined));
  }

  return {
    outlivesServer: false,
    now: () => performance.now(),
    open: (needs) => Promise.resolve(createRoom(emptyRoom(plan, performance.now()), needs)),
    keep(record): void {
      const tried = keeper.keep(record);
      next(() => tried);
    },
    whenSafe: (speak) => pending ? next(speak) : speak(),
    end(): void {},
  };
}

export function alone(keeper: Keeper): Directory {
  return {
    queue: queueInMemory(),
    claim: (plan) => Promise.resolve(holdAlone(plan, keeper)),
    locate: () => Promise.resolve(undefined),
    publicRooms: (here) => Promise.resolve(here),
    fileOf: () => Promise.resolve(undefined),
    share(): void {},
    isAway: () => false,
    unsafeRounds: () => 0,
    close: () => keeper.close(),
  };
}
