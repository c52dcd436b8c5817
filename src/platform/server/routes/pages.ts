/** What a browser is given: the game's page, the leaderboards, and the files that they load. */
import { extname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type Context, Hono } from "hono";
import { DAILY, leaderboardKey } from "../../../net/leaderboard.ts";
import { readCode, writeLink } from "../../../net/link.ts";
import { chosenLanguage } from "../../../text/languages.ts";
import type { Say } from "../../../text/say.ts";
import { readFont } from "../../desktop/fonts.ts";
import { ASSETS, type Bundle, FONTS } from "../../site/site.ts";
import { Refused } from "../refused.ts";
import { addressAskedFor } from "../requests.ts";
import type { SecureTwin } from "../secure_twin.ts";
import { isGameId } from "../store/rounds.ts";
import { pageOfScores } from "../store/scores.ts";
import type { Sql } from "../store/sql.ts";
import { type Asking, readScoresQuery } from "./asking.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".ico": "image/x-icon",
  ".wasm": "application/wasm",
};
const FOR_EVER = "public, max-age=31536000, immutable";

interface Site {
  readonly files: Bundle;
  readonly gzipped: Bundle;
}

async function makeSite(): Promise<Site> {
  const files = await (await import("../../site/bundle.ts")).bundle();
  const texts = [...files].filter(([path]) => /\.(js|css|wasm)$/.test(path));
  const gzipped = await Promise.all(texts.map(async ([path, bytes]) => [path, await promisify(gzip)(bytes)] as const));
  return { files, gzipped: new Map(gzipped) };
}

const PAGE_HEADERS = { "cache-control": "no-cache", "vary": "accept-language" };

/** Browsers list their languages best first, so the weights are not read. */
async function sayFor(c: Context): Promise<Say> {
  const preferred = c.req.header("accept-language")?.split(",").map((range) => range.split(";")[0]) ?? [];
  return (await import("../../../text/load.ts")).loadLanguage(chosenLanguage("auto", preferred));
}

/** Nothing is built until a browser asks. */
let making: Promise<Site> | undefined;

export function createPages(database: Sql, twin?: SecureTwin): Hono<Asking> {
  const app = new Hono<Asking>({ strict: false }), site = (): Promise<Site> => making ??= makeSite();

  async function page(c: Context<Asking>, commandAt: (address: string) => string): Promise<Response> {
    const [{ files }, { gamePage }] = await Promise.all([site(), import("../../site/page.ts")]);
    const { pathname, search } = new URL(c.req.url), root = "../".repeat(pathname.split("/").length - 2);
    const server = twin?.plainAddress(c.env.incoming) ?? "";
    const command = commandAt(server || addressAskedFor(c.env.incoming));
    const securePath = twin && `${root}secure${pathname}${search}`;
    return c.html(gamePage(files, { root, server, command, securePath }, await sayFor(c)), 200, PAGE_HEADERS);
  }

  app.get("/", (c) => page(c, (address) => `windfall host --server ${address}`));
  // It does not look for the room, so it tells a guesser nothing.
  app.get("/r/:code", (c) => {
    const code = readCode(c.req.param("code"));
    if (!code) throw new Refused("noSuchRoom", "that is not a room's code");
    return page(c, (address) => `windfall join ${writeLink({ address, code })}`);
  });
  app.get("/g/:id", (c) => {
    const id = c.req.param("id");
    return isGameId(id) ? page(c, (address) => `windfall watch ${address}/g/${id}`) : c.notFound();
  });
  app.get("/scores", async (c) => {
    // The page's links are relative, so that it works under any prefix.
    if (new URL(c.req.url).pathname.endsWith("/")) return c.redirect(`../scores${new URL(c.req.url).search}`);
    const shown = readScoresQuery({ mode: DAILY, ...c.req.query() });
    const rows = await pageOfScores(database, leaderboardKey(shown.leaderboard), shown.bots, shown.page);
    const [{ files }, { scoresPage }] = await Promise.all([site(), import("../../site/scores_page.ts")]);
    return c.html(scoresPage(files, shown, rows, await sayFor(c)), 200, PAGE_HEADERS);
  });
  app.get(`/${ASSETS}/:name`, async (c) => {
    const path = `${ASSETS}/${c.req.param("name")}`, { files, gzipped } = await site();
    if (!files.has(path)) return c.notFound();
    const small = c.req.header("accept-encoding")?.includes("gzip") ? gzipped.get(path) : undefined;
    return c.body((small ?? files.get(path)) as Uint8Array<ArrayBuffer>, 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": FOR_EVER,
      "vary": "accept-encoding",
      ...small && { "content-encoding": "gzip" },
    });
  });
  app.get(`/${FONTS}/:name`, async (c) => {
    const { FONT_FILES } = await import("../../shared/fonts/families.ts");
    const file = FONT_FILES.find(({ name }) => name === c.req.param("name"));
    if (!file) return c.notFound();
    return c.body(await readFont(file), 200, { "content-type": "font/woff2", "cache-control": FOR_EVER });
  });
  app.get("/licences.txt", async (c) => c.text((await import("../../shared/notices.ts")).NOTICES));
  app.get("/secure/*", async (c) => {
    if (!twin) return c.notFound();
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(await twin.addressFor(c.env.incoming) + pathname.slice("/secure".length) + search);
  });
  return app;
}
