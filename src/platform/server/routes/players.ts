/** What a player asks with their secret: ranked runs, quick matches, and their own data. */
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import { VERSUS } from "../../../modes/versus.ts";
import { leaderboardKey, type OwnStanding } from "../../../net/leaderboard.ts";
import { readCode } from "../../../net/link.ts";
import { BadInput } from "../../../record/bad_input.ts";
import { NAME } from "../../../record/read_online.ts";
import { check, fields, TEXT } from "../../../record/schema.ts";
import { openRun, seekMatch } from "../contests.ts";
import type { Rooms } from "../rooms.ts";
import type { Services } from "../services.ts";
import {
  addDevice,
  allowedName,
  nameOf,
  offerTransfer,
  playerWith,
  takeTransfer,
  TRANSFER_MINUTES,
} from "../store/players.ts";
import { ratingOf } from "../store/ratings.ts";
import { forgetPlayer } from "../store/removal.ts";
import { bestOf, hasScores } from "../store/scores.ts";
import type { Sql } from "../store/sql.ts";
import { type Asking, jsonBody, leaderboardToday } from "./asking.ts";

const RUN = fields({ mode: TEXT, name: NAME });
const SEEKING = fields({ rules: v.optional(TEXT), name: NAME });
const TRANSFER = fields({ code: TEXT });

function secretOf({ req }: Context<Asking>): string {
  const secret = req.header("authorization")?.match(/^Bearer ([\w-]{32,100})$/i)?.[1];
  if (secret) return secret;
  throw new HTTPException(401, { message: "this needs Authorization: Bearer, and a secret of 32 to 100 letters" });
}

/** Makes the secret that player's, and answers with their name. */
async function carryOver(sql: Sql, secret: string, player: string): Promise<string | null> {
  const was = await playerWith(sql, secret);
  if (was !== player) {
    const message = "this device has scores of its own here: delete them first, or use a code from it on the other";
    if (await hasScores(sql, was)) throw new HTTPException(409, { message });
    await forgetPlayer(sql, was, Date.now());
    await addDevice(sql, secret, player);
  }
  return nameOf(sql, player);
}

export function playerRoutes(rooms: Rooms, services: Services): Hono<Asking> {
  const { database, directory: { queue }, gate, log } = services, app = new Hono<Asking>({ strict: false });
  const playerOf = (c: Context<Asking>): Promise<string> => playerWith(database, secretOf(c));

  app.post("/runs", async (c) => {
    const player = await playerOf(c), { mode, name } = check(RUN, jsonBody(c, '{"mode":"sprint","name":"Ada"}'));
    const leaderboard = leaderboardToday({ mode });
    if (leaderboard.rules) throw new BadInput("mode: versus is ranked by quick matches, not by runs");
    const runner = { player, name: await allowedName(database, name) };
    return c.json(await openRun(rooms, services, leaderboard, runner, c.var.sender), 201);
  });

  app.post("/queue", async (c) => {
    const player = await playerOf(c), asked = check(SEEKING, jsonBody(c, '{"rules":"modern","name":"Ada"}'));
    const leaderboard = leaderboardToday({ mode: VERSUS.id, rules: asked.rules });
    const rating = Math.round((await ratingOf(database, player, leaderboardKey(leaderboard))).rating);
    const seeker = { player, name: await allowedName(database, asked.name), rating };
    return c.json({ rating, reservation: await seekMatch(rooms, services, leaderboard, seeker, c.var.sender) });
  });
  app.delete("/queue", async (c) => {
    const leaderboard = leaderboardToday({ mode: VERSUS.id, rules: c.req.query("rules") });
    await queue.leave(leaderboardKey(leaderboard), await playerOf(c));
    return c.json({});
  });

  app.get("/me", async (c) => {
    const player = await playerOf(c), query = c.req.query();
    const best = query.mode ? await bestOf(database, player, leaderboardKey(leaderboardToday(query))) : null;
    return c.json({ name: await nameOf(database, player), best } satisfies OwnStanding);
  });
  app.delete("/me", async (c) => {
    const player = await playerOf(c);
    await database.transaction((sql) => forgetPlayer(sql, player, Date.now()));
    log("playerDeleted");
    return c.json({});
  });

  app.post("/me/codes", async (c) => {
    const player = await playerOf(c);
    if (await nameOf(database, player) === null) return c.json({ error: "you have not played here yet" }, 404);
    return c.json({ code: await offerTransfer(database, player, Date.now()), minutes: TRANSFER_MINUTES }, 201);
  });
  app.post("/me/join", async (c) => {
    const secret = secretOf(c), code = readCode(check(TRANSFER, jsonBody(c, '{"code":"CFHJ2346"}')).code) ?? "";
    const name = await database.transaction(async (sql) => {
      // Inside the transaction, so that a right guess that is past the limit is undone, and not just unanswered.
      const player = await gate.guess(c.var.sender, () => takeTransfer(sql, code, Date.now()));
      return player && carryOver(sql, secret, player);
    });
    return name ? c.json({ name }) : c.json({ error: "that code is wrong, used or too old" }, 404);
  });
  return app;
}
