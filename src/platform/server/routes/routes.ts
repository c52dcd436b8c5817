/** Every request that is not for a socket. */
import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { leaderboardKey } from "../../../net/leaderboard.ts";
import { BadInput } from "../../../record/bad_input.ts";
import { POLICY } from "../../site/site.ts";
import { type Metrics, METRICS_TYPE } from "../metrics.ts";
import { Away, Refused } from "../refused.ts";
import { bodyOf, senderOf } from "../requests.ts";
import type { Rooms } from "../rooms.ts";
import type { SecureTwin } from "../secure_twin.ts";
import type { Services } from "../services.ts";
import { pageOfScores } from "../store/scores.ts";
import { type Asking, readScoresQuery } from "./asking.ts";
import { createPages } from "./pages.ts";
import { playerRoutes } from "./players.ts";
import { roomRoutes } from "./rooms.ts";

const AWAY = { database: "the database is away", cluster: "the cluster's store is away" };

async function troublesOf(rooms: Rooms, { database, keeper, directory }: Services): Promise<string[]> {
  const answers = await database.rows("SELECT 1").then(() => true, () => false);
  return [
    ...rooms.draining ? ["the server is stopping"] : [],
    ...answers ? [] : [AWAY.database],
    ...directory.isAway() ? [AWAY.cluster] : [],
    ...keeper.isBehind() ? ["finished rounds cannot be stored"] : [],
  ];
}

export function createRoutes(
  rooms: Rooms,
  services: Services,
  metrics: Metrics,
  proxies: readonly string[],
  twin?: SecureTwin,
): RequestListener {
  const { limits, gate, database, log } = services, app = new Hono<Asking>({ strict: false });

  // Whether a whole domain keeps to TLS is for its owner to say.
  app.use(secureHeaders({ strictTransportSecurity: false }));
  app.use((c, next) => {
    c.header("content-security-policy", POLICY);
    c.set("sender", senderOf(c.env.incoming, proxies));
    gate.countRequest(c.var.sender);
    return next();
  });
  app.post("/api/*", async (c, next) => {
    c.set("body", await bodyOf(c.env.incoming, limits["max-message"]));
    return next();
  });

  app.route("/api", roomRoutes(rooms, services)).route("/api", playerRoutes(rooms, services));
  app.get("/api/scores", async (c) => {
    const { leaderboard, bots, page } = readScoresQuery(c.req.query());
    return c.json(await pageOfScores(database, leaderboardKey(leaderboard), bots, page));
  });

  app.get("/healthz", async (c) => {
    const troubles = await troublesOf(rooms, services);
    return troubles.length > 0 ? c.json({ error: troubles.join("; ") }, 503) : c.text("ok\n");
  });
  app.get("/metrics", (c) => c.body(metrics.text(), 200, { "content-type": METRICS_TYPE }));

  app.route("/", createPages(database, twin));

  app.notFound((c) => c.json({ error: `there is nothing to ${c.req.method} at that path` }, 404));
  app.onError((error, c) => {
    if (error instanceof Refused || error instanceof HTTPException) {
      return c.json({ error: error.message }, error.status);
    }
    if (error instanceof BadInput) return c.json({ error: error.message }, 400);
    if (error instanceof Away) {
      log("cannotAnswer", { store: error.store, cause: error.message });
      return c.json({ error: `${AWAY[error.store]}; try again in a moment` }, 503);
    }
    log("fault", { cause: error.stack });
    return c.json({ error: "the server failed" }, 500);
  });

  return getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
    errorHandler: () => Response.json({ error: "the request's path or Host header is not valid" }, { status: 400 }),
  });
}
