/** Every request that is not for a socket. */
import type { RequestListener } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { readChoice } from "../../net/choice.ts";
import { writeLink } from "../../net/link.ts";
import { BadInput } from "../../record/bad_input.ts";
import { POLICY } from "../site/site.ts";
import { type Metrics, METRICS_TYPE } from "./metrics.ts";
import { createPages } from "./pages.ts";
import { Refused } from "./refused.ts";
import { addressAskedFor, senderOf } from "./requests.ts";
import type { Rooms, Services } from "./rooms.ts";
import type { SecureTwin } from "./secure_twin.ts";

type Env = { Bindings: HttpBindings; Variables: { sender: string } };

async function jsonBody({ req }: Context<Env>): Promise<unknown> {
  try {
    return JSON.parse(await req.text() || "{}");
  } catch {
    throw new BadInput('the body must be JSON, such as {"mode":"versus","seats":2}');
  }
}

export function createRoutes(
  rooms: Rooms,
  { limits, gate, store, log }: Services,
  metrics: Metrics,
  proxies: readonly string[],
  twin?: SecureTwin,
): RequestListener {
  const app = new Hono<Env>({ strict: false });
  const smallBody = bodyLimit({
    maxSize: limits["max-message"],
    onError(): never {
      throw new Refused("messageTooLarge", `the body is larger than the limit of ${limits["max-message"]} bytes`);
    },
  });

  // Whether a whole domain keeps to TLS is for its owner to say.
  app.use(secureHeaders({ strictTransportSecurity: false }));
  app.use((c, next) => {
    c.header("content-security-policy", POLICY);
    c.set("sender", senderOf(c.env.incoming, proxies));
    gate.countRequest(c.var.sender);
    return next();
  });

  app.post("/api/rooms", smallBody, async (c) => {
    const address = addressAskedFor(c.env.incoming), code = rooms.create(readChoice(await jsonBody(c)), c.var.sender);
    return c.json({ code, link: writeLink({ address, code }) }, 201);
  });
  app.get("/api/rooms/:code", (c) => c.json(rooms.find(c.req.param("code"), c.var.sender).summary()));
  app.get("/api/games/:id", (c) => {
    const file = store.fileOf(c.req.param("id"));
    if (file === undefined) return c.json({ error: "no game has that id" }, 404);
    return c.body(file, 200, { "content-type": "application/json" });
  });

  app.get("/healthz", (c) => {
    if (rooms.draining) return c.json({ error: "the server is stopping" }, 503);
    return store.isBehind() ? c.json({ error: "finished rounds cannot be stored" }, 503) : c.text("ok\n");
  });
  app.get("/metrics", (c) => c.body(metrics.text(), 200, { "content-type": METRICS_TYPE }));

  app.route("/", createPages(twin));

  app.notFound((c) => c.json({ error: `there is nothing to ${c.req.method} at that path` }, 404));
  app.onError((error, c) => {
    if (error instanceof Refused) return c.json({ error: error.message }, error.status);
    if (error instanceof BadInput) return c.json({ error: error.message }, 400);
    log("fault", { cause: error.stack });
    return c.json({ error: "the server failed" }, 500);
  });

  return getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
    errorHandler: () => Response.json({ error: "the request's path or Host header is not valid" }, { status: 400 }),
  });
}
