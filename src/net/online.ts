/** What a platform gives the screens for online play. It opens no socket until it is first called. */
import type { AnswerTo } from "./answers.ts";
import type { Dial } from "./client/api.ts";
import type { Link } from "./link.ts";
import type { GameChoice } from "./lobby.ts";
import type { ServerRequest } from "./requests.ts";

export type FailureId =
  /** Nothing answered at that address. */
  | "unreachable"
  /** Something answered, but not as Windfall does. */
  | "notAServer"
  | "noSuchRoom"
  /** The server said no, as when it is full. */
  | "refused"
  /** The player's secret can be neither read nor made. */
  | "noIdentity"
  | "cannotHost"
  | "cannotBrowse";

export interface Failure {
  readonly id: FailureId;
  /** One short line from the system or the server. */
  readonly cause: string;
}

export interface NearbyRoom {
  readonly link: Link;
  /** The name of its first player, or "" while it is empty. */
  readonly host: string;
  /** The id of a mode that this game has. */
  readonly mode: string;
}

/** Never called before the call that took it has returned, after a failure, or once its job is stopped. */
export interface Asker<Answer> {
  answered(answer: Answer): void;
  failed(failure: Failure): void;
}

export type Stop = () => void;

export interface Online {
  /** The server that a page came from. Rooms are made there, as a page can neither host nor browse. */
  readonly home?: string;
  readonly dial: Dial;
  /** The answer has been checked. The player's secret for that server goes with a request that needs it. */
  ask<Request extends ServerRequest>(address: string, request: Request, asker: Asker<AnswerTo<Request>>): Stop;
  /**
   * Runs a server for the local network with one room, and announces it. With no network, the link is on loopback.
   * Stopping sends everyone in it away.
   */
  host(choice: GameChoice, asker: Asker<Link>): Stop;
  /** Answers with all the rooms on the local network, whenever they change. */
  browse(asker: Asker<readonly NearbyRoom[]>): Stop;
  /** Stops everything, after a moment for last words to be sent. A later call starts afresh. */
  close(): void;
}
