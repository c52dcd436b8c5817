/** The server's own refusals. A request gets the status and the words, and a socket the id. */
import type { RefusalId } from "../../net/refusal.ts";

const STATUSES = {
  noSuchRoom: 404,
  serverClosing: 409,
  messageTooLarge: 413,
  serverFull: 429,
  tooManyConnections: 429,
  tooManyTries: 429,
} as const satisfies Partial<Record<RefusalId, number>>;

type Id = keyof typeof STATUSES;

export class Refused extends Error {
  readonly status: typeof STATUSES[Id];

  constructor(readonly id: Id, words: string) {
    super(words);
    this.status = STATUSES[id];
  }
}

export function stopping(): Refused {
  return new Refused("serverClosing", "the server is stopping");
}

/** A store cannot be reached or written just now. A request gets 503, and a socket is closed, to be dialled again. */
export class Away extends Error {
  constructor(readonly store: "database" | "cluster", cause: unknown) {
    // When every address of a name refuses, there is a code and no message.
    super(cause instanceof Error ? cause.message || String(Object(cause).code) : String(cause));
  }
}
