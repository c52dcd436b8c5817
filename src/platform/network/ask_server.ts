/** A client's requests. Whatever answers may be no server of ours. */
import { type AnswerTo, readAnswer, readCause } from "../../net/answers.ts";
import type { FailureId } from "../../net/online.ts";
import { callFor, type ServerRequest } from "../../net/requests.ts";
import { LIMITS } from "../../record/game.ts";
import { clipped, oneLine } from "../../record/text.ts";

export class Failed extends Error {
  constructor(readonly id: FailureId, cause: string) {
    super(clipped(oneLine(cause), LONGEST_CAUSE));
  }
}

/** The player's secret for one server. */
export interface Secrets {
  exists(): boolean;
  /** Makes it if need be, or throws `Failed`. */
  get(): string;
}

const LONGEST_CAUSE = 160;
const USUAL = { patienceMs: 8000, mostBytes: 1024 * 1024 };
const FOR_A_GAME = { patienceMs: 30_000, mostBytes: LIMITS.fileBytes };

/** Empty if it is too long. */
async function textOf({ body }: Response, mostBytes: number): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    if ((bytes += chunk.length) > mostBytes) return "";
    chunks.push(chunk);
  }
  return await new Blob(chunks).text();
}

function unreachable(error: Error): never {
  // The last part of Deno's message is the system's own.
  const { message } = error.cause instanceof Error ? error.cause : error;
  throw new Failed("unreachable", message.replace(/ \(os error \d+\)/g, "").split(": ").at(-1)!);
}

/** Throws `Failed`. No redirect is followed, so the secret goes nowhere but to `address`. */
export async function askServer<Request extends ServerRequest>(
  address: string,
  request: Request,
  secrets: Secrets,
): Promise<AnswerTo<Request>> {
  // Only looking at a leaderboard gives nobody an identity.
  if (request.kind === "standing" && !secrets.exists()) return { name: null, best: null } as AnswerTo<Request>;
  const { method, path, body, isOwn } = callFor(request);
  const { patienceMs, mostBytes } = request.kind === "game" ? FOR_A_GAME : USUAL;
  const response = await fetch(address + path, {
    method,
    headers: {
      ...body && { "content-type": "application/json" },
      ...isOwn && { authorization: `Bearer ${secrets.get()}` },
    },
    body: body && JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.timeout(patienceMs),
  }).catch(unreachable);
  const text = await textOf(response, mostBytes).catch(unreachable);
  const answer = response.ok ? readAnswer(request, text) : undefined, cause = response.ok ? undefined : readCause(text);
  if (answer !== undefined) return answer;
  if (cause === undefined) throw new Failed("notAServer", `HTTP ${response.status}`);
  throw new Failed(response.status === 404 && request.kind === "findRoom" ? "noSuchRoom" : "refused", cause);
}
