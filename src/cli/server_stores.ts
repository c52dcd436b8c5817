/** The stores that a server's flags name. A URL may hold a password, so no message repeats one. */
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { storePaths } from "../platform/desktop/store/folders.ts";
import type { ServerDatabase } from "../platform/server/store/sql.ts";
import { openSqlite } from "../platform/server/store/sqlite.ts";
import { BadInput } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";

const STORES = {
  database: { schemes: ["postgres:", "postgresql:"], example: "postgres://USER:PASSWORD@HOST/NAME" },
  cluster: { schemes: ["redis:", "rediss:"], example: "redis://:PASSWORD@HOST" },
};

/** How long a command that is run by hand may wait for a server's lock, or for a long statement. */
const BY_HAND_MS = 60_000;

/** A /, ? or # cuts a password short. Its pieces would be taken for a host, a port or a name, which faults repeat. */
function spillsPassword({ pathname, search, hash }: URL): boolean {
  const rest = pathname + search + hash;
  return rest.includes("@") && !/^\/[^@#]*\?[^@#]*=[^#]*$/.test(rest);
}

/** Others on a machine can read a command line, so the environment may give the URL instead. */
export function readStoreUrl({ flags }: Arguments, store: keyof typeof STORES): string | undefined {
  const { schemes, example } = STORES[store], variable = `WINDFALL_${store.toUpperCase()}`;
  const url = flags[store]?.at(-1) ?? (Deno.env.get(variable) || undefined);
  if (url === undefined) return undefined;
  const parsed = URL.parse(url);
  if (parsed && schemes.includes(parsed.protocol) && !spillsPassword(parsed)) return url;
  const wanted = `a URL such as ${example}, with %2F, %3F and %23 for any /, ? and # in the password`;
  throw new BadInput(`${flags[store] ? `--${store}` : variable}: must be ${wanted}`);
}

export async function opened<Store>(name: string, open: () => Promise<Store>): Promise<Store> {
  try {
    return await open();
  } catch (error) {
    throw new Error(`${name}: cannot be opened: ${(error as Error).message}`);
  }
}

/** A command that is run by hand makes no file, as it would only be one in the wrong place. */
export function openServerFile({ dataDir }: Arguments, byHand = false): Promise<ServerDatabase> {
  const path = storePaths(dataDir).rounds;
  if (byHand && !existsSync(path)) throw new BadInput(`${path}: no server keeps its data there; give its --data-dir`);
  return opened(path, () => {
    Deno.mkdirSync(dirname(path), { recursive: true });
    return openSqlite(path, byHand ? BY_HAND_MS : 0);
  });
}

export async function openServerDatabase(args: Arguments, byHand = false): Promise<ServerDatabase> {
  const url = readStoreUrl(args, "database");
  if (url === undefined) return openServerFile(args, byHand);
  const { openPostgres } = await import("../platform/server/store/postgres.ts");
  return opened("--database", () => openPostgres(url, byHand ? BY_HAND_MS : undefined));
}
