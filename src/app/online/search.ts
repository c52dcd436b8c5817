/** Looking for a quick match: the place in the server's queue, and then the room in which the rival is expected. */
import type { Reservation } from "../../net/leaderboard.ts";
import type { Failure } from "../../net/online.ts";
import type { Lifetime, Shell } from "../screen.ts";
import { createErrands } from "./errands.ts";
import { type Stay, takeSeat } from "./stay.ts";
import { onlineName } from "./words.ts";

const ASK_EVERY_MS = 1000;
/** For a rival who has been found to take their seat. */
const PATIENCE_MS = 10_000;

export interface RivalSearch extends Required<Pick<Lifetime, "advance" | "wakeMs" | "close">> {
  readonly sinceMs: number;
  rating?: number;
  /** Why the last request failed. It is asked again, as a server may be away for a moment. */
  trouble?: string;
  /** The trouble will not pass by itself. */
  isHopeless?: boolean;
  /** Once a round has been dealt in it, the search is over and it is the caller's to close. */
  stay?: Stay;
}

export function startSearch(shell: Shell, address: string, rules: string): RivalSearch {
  const errands = createErrands(shell, address);

  function giveUpOnRival(): void {
    errands.close();
    search.stay!.close();
    search.stay = undefined;
    errands.after(ASK_EVERY_MS, ask);
  }

  function sit(reservation: Reservation): void {
    search.stay = takeSeat(shell, address, reservation);
    errands.after(PATIENCE_MS, giveUpOnRival);
  }

  function failed(words: string, { id }: Failure): void {
    [search.trouble, search.isHopeless] = [words, id === "noIdentity"];
    errands.after(ASK_EVERY_MS, ask);
  }

  function ask(): void {
    const askedMs = shell.nowMs;
    errands.ask({ kind: "queue", rules, name: onlineName(shell) }, ({ rating, reservation }) => {
      [search.rating, search.trouble] = [rating, undefined];
      if (reservation) sit(reservation);
      else errands.after(askedMs + ASK_EVERY_MS - shell.nowMs, ask);
    }, failed);
  }

  const search: RivalSearch = {
    sinceMs: shell.nowMs,
    advance(): void {
      search.stay?.advance();
      if (search.stay?.farewell) giveUpOnRival();
      if (search.stay?.round) errands.close();
      errands.advance();
    },
    wakeMs: () => Math.min(errands.wakeMs(), search.stay?.wakeMs() ?? Infinity),
    close(): void {
      errands.close();
      if (search.stay) search.stay.close();
      // Or somebody could be paired with a player who has gone, and wait for them.
      else shell.host.online.ask(address, { kind: "leaveQueue", rules }, { answered(): void {}, failed(): void {} });
    },
  };
  ask();
  return search;
}
