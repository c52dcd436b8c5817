import { copyDatabase } from "../platform/server/store/copy.ts";
import { BadInput } from "../record/bad_input.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";
import { openServerDatabase, openServerFile, readStoreUrl } from "./server_stores.ts";

export async function main(args: Arguments): Promise<void> {
  if (!readStoreUrl(args, "database")) throw new BadInput("--database: is required, to say where the data goes");
  const from = await openServerFile(args, true), to = await openServerDatabase(args, true);
  // In a transaction, so that a server that is still running cannot change what is half copied.
  print(JSON.stringify(await from.transaction((sql) => copyDatabase(sql, to))));
  await Promise.all([from.close(), to.close()]);
}
