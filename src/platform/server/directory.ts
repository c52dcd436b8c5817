/** What differs between a server that is alone and one of several nodes: where rooms are, and what makes them safe. */
import type { Room, RoomNeeds, RoomSummary } from "../../net/room/api.ts";
import type { RoomPlan } from "../../net/room/plan.ts";
import type { Wire } from "../../net/wire.ts";
import type { Queue } from "./queue.ts";
import type { RoundRecord } from "./store/rounds.ts";

export interface Connection {
  receive(text: string): void;
  closed(): void;
}

/** A room, on whichever node. */
export interface Reachable {
  attach(wire: Wire): Connection;
  summary(): RoomSummary;
}

/** This server's hold on one room. */
export interface Tenure {
  /** Whether another node can go on with the room. */
  readonly outlivesServer: boolean;
  /** The room's clock. */
  now(): number;
  /** Called once. `onLost` is called if another node turns out to hold the room. */
  open(needs: RoomNeeds, onLost: () => void): Promise<Room>;
  keep(record: RoundRecord): void;
  /** Calls `speak`, in turn, once all that the room has done so far would outlive this process. */
  whenSafe(speak: () => void): void;
  /** The room is over, or is left for another node. */
  end(how: "over" | "left"): void;
}

export type PublicRoom = Omit<RoomSummary, "games">;

export function asListed({ games: _, ...listed }: RoomSummary): PublicRoom {
  return listed;
}

export const MOST_LISTED = 50;

/** Whatever needs another machine throws `Away` if it cannot be had. */
export interface Directory {
  readonly queue: Queue;
  /** Undefined if another node has a room of that code. */
  claim(plan: RoomPlan): Promise<Tenure | undefined>;
  /** For a code that is not held here: its room on another node, or the hold on it if that node has gone. */
  locate(code: string, mayTakeOver: boolean): Promise<Reachable | Tenure | undefined>;
  /** Newest first. `here` are those on this server. */
  publicRooms(here: readonly PublicRoom[]): Promise<readonly PublicRoom[]>;
  /** Of a finished round that is yet to be given to the keeper. */
  fileOf(id: string): Promise<string | undefined>;
  /** Lets other nodes reach the rooms that are held here. */
  share(roomOf: (code: string) => Reachable | undefined): void;
  isAway(): boolean;
  /** How many finished rounds are only in this process, as they wait for Redis. */
  unsafeRounds(): number;
  /** Closes the keeper too. Answers with how many finished rounds could not be made safe. */
  close(): Promise<number>;
}
