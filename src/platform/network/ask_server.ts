/** A client's requests. Whatever answers may be no server of ours. */
import * as v from "valibot";
import { type Link, readCode } from "../../net/link.ts";
import type { GameChoice } from "../../net/lobby.ts";
import type { FailureId } from "../../net/online.ts";
import { clipped, oneLine } from "../../record/text.ts";

export class Failed extends Error {
  constructor(readonly id: FailureId, cause: string) {
    super(clipped(oneLine(cause), LONGEST_CAUSE));
  }
}

const LONGEST_CAUSE = 160;
const PATIENCE_MS = 8000;
const MOST_BYTES = 1024 * 1024;
const ROOM = v.object({ code: v.pipe(v.string(), v.transform(readCode), v.string()) });
const REFUSAL = v.object({ error: v.string() });

/** Undefined if it is not JSON, or is too long. */
async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    if ((bytes += chunk.length) > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return await new Response(new Blob(chunks)).json().catch(() => undefined);
}

function unreachable(error: Error): never {
  // The last part of Deno's message is the system's own.
  const { message } = error.cause instanceof Error ? error.cause : error;
  throw new Failed("unreachable", message.replace(/ \(os error \d+\)/g, "").split(": ").at(-1)!);
}

async function askForRoom(address: string, path: string, request: RequestInit = {}): Promise<Link> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address + path, { ...request, redirect: "manual", signal }).catch(unreachable);
  const json = await jsonOf(response).catch(unreachable), room = v.safeParse(ROOM, json);
  // Not the link that the server gives: a client keeps to the address that it was given.
  if (response.ok && room.success) return { address, code: room.output.code };
  if (response.ok || !v.is(REFUSAL, json)) throw new Failed("notAServer", `HTTP ${response.status}`);
  throw new Failed(response.status === 404 && !request.body ? "noSuchRoom" : "refused", json.error);
}

/** This and `findRoom` throw `Failed`. */
export function createRoom(address: string, { mode, options, seats }: GameChoice): Promise<Link> {
  const body = JSON.stringify({ mode, options, seats });
  return askForRoom(address, "/api/rooms", { method: "POST", headers: { "content-type": "application/json" }, body });
}

export function findRoom({ address, code }: Link): Promise<Link> {
  return askForRoom(address, `/api/rooms/${code}`);
}
