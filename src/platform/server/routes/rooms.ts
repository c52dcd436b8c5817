/** Making and finding rooms, and the rounds that were played in them. */
import { Hono } from "hono";
import * as v from "valibot";
import { readChoice } from "../../../net/choice.ts";
import { writeLink } from "../../../net/link.ts";
import { check, OBJECT, SWITCH } from "../../../record/schema.ts";
import { addressAskedFor } from "../requests.ts";
import type { Rooms } from "../rooms.ts";
import type { Services } from "../services.ts";
import { isGameId } from "../store/rounds.ts";
import { type Asking, jsonBody } from "./asking.ts";

export function roomRoutes(rooms: Rooms, { keeper, directory }: Services): Hono<Asking> {
  const app = new Hono<Asking>({ strict: false });

  app.post("/rooms", async (c) => {
    const { public: listed, ...choice } = check(OBJECT, jsonBody(c, '{"mode":"versus","seats":2}'));
    const address = addressAskedFor(c.env.incoming), isPublic = check(v.optional(SWITCH), listed, "public");
    const { plan: { code } } = await rooms.create({ choice: readChoice(choice), isPublic }, c.var.sender);
    return c.json({ code, link: writeLink({ address, code }) }, 201);
  });
  app.get("/rooms", async (c) => c.json(await rooms.publicRooms()));
  app.get("/rooms/:code", async (c) => c.json((await rooms.find(c.req.param("code"), c.var.sender)).summary()));

  app.get("/games/:id", async (c) => {
    // In the order in which a round passes through them, so that one on its way is not missed.
    const id = c.req.param("id"), file = isGameId(id) && (await directory.fileOf(id) ?? await keeper.fileOf(id));
    if (!file) return c.json({ error: "no game has that id" }, 404);
    return c.body(file, 200, { "content-type": "application/json" });
  });
  return app;
}
