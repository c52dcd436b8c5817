/** Who the player is to a server: a secret that is worked out from one key, and tells no other server anything. */
import { createHmac, randomBytes } from "node:crypto";
import { decodeText } from "../../../record/decode.ts";
import { Failed, type Secrets } from "../../network/ask_server.ts";
import { exists, whileLocked } from "./files.ts";
import { readPlainFile } from "./read_file.ts";
import { causeOf } from "./trouble.ts";

const KEY_BYTES = 32;
const KEY = new RegExp(`^[0-9a-f]{${2 * KEY_BYTES}}$`);
const MOST_FILE_BYTES = 2 ** 20;

/** It gets its name only once it is whole, so neither a crash nor a second copy of the game finds half a key. */
function makeKey(path: string): void {
  whileLocked(path, () => {
    if (exists(path)) return;
    const draft = `${path}.new`;
    if (exists(draft)) Deno.removeSync(draft);
    {
      using file = Deno.openSync(draft, { write: true, createNew: true, mode: 0o600 });
      Deno.writeTextFileSync(draft, `${randomBytes(KEY_BYTES).toString("hex")}\n`);
      file.syncSync();
    }
    Deno.renameSync(draft, path);
  });
}

/** A damaged one is never replaced: a backup could still save the player's scores. */
function readKey(path: string): string {
  const key = decodeText(readPlainFile(path, MOST_FILE_BYTES)).trim();
  if (!KEY.test(key)) throw new Error("it is damaged; restore it, or delete it to start afresh");
  return key;
}

/** `path` is the key's file. Each `bot`, by its name, is a player of its own. */
export function secretsFor(path: string, address: string, bot?: string): Secrets {
  return {
    exists: () => exists(path),
    get(): string {
      try {
        if (!exists(path)) makeKey(path);
        return createHmac("sha256", readKey(path)).update(JSON.stringify([address, bot ?? null])).digest("base64url");
      } catch (error) {
        throw new Failed("noIdentity", `${causeOf(error)} (${path})`);
      }
    },
  };
}
