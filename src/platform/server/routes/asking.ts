/** What every route knows of a request, and reading the rest. */
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { type Leaderboard, MOST_PAGES, readLeaderboard } from "../../../net/leaderboard.ts";
import { BadInput, findName, wholeNumber, within } from "../../../record/bad_input.ts";
import { dayOf } from "../../../record/daily.ts";

export type Asking = { Bindings: HttpBindings; Variables: { sender: string; body: string } };

export interface ScoresQuery {
  readonly leaderboard: Leaderboard;
  readonly bots: boolean;
  readonly page: number;
}

export function jsonBody(c: Context<Asking>, example: string): unknown {
  try {
    return JSON.parse(c.var.body || "{}");
  } catch {
    throw new BadInput(`the body must be JSON, such as ${example}`);
  }
}

/** The daily game is that of the server's own date. */
export function leaderboardToday(asked: Partial<Leaderboard>): Leaderboard {
  if (asked.mode === undefined) throw new BadInput("mode: is required, as in mode=sprint");
  return readLeaderboard(asked, dayOf(Date.now()));
}

export function readScoresQuery(
  { bots = "false", page = "1", ...asked }: Partial<Record<string, string>>,
): ScoresQuery {
  return {
    leaderboard: leaderboardToday(asked),
    bots: findName("value of bots", bots, ["true", "false"]) === "true",
    page: within("page", () => wholeNumber(/^\d+$/.test(page) ? Number(page) : page, 1, MOST_PAGES)),
  };
}
