import { removeName } from "../platform/server/store/removal.ts";
import { within } from "../record/bad_input.ts";
import { readName } from "../record/name.ts";
import { printableJson } from "../record/text.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";
import { openServerDatabase } from "./server_stores.ts";

export async function main(args: Arguments): Promise<void> {
  const name = within("NAME", () => readName(args.operands[0])), database = await openServerDatabase(args, true);
  const players = await database.transaction((sql) => removeName(sql, name)).finally(database.close);
  print(printableJson({ barred: name, players }));
}
