/** What passes between the game and the thread that holds its sockets. Each job has a number. */
import type { GameChoice } from "../../../net/lobby.ts";
import type { Failure } from "../../../net/online.ts";
import type { ServerRequest } from "../../../net/requests.ts";

export type Job =
  | { readonly kind: "dial"; readonly url: string }
  /** `identity` is the path of the player's key. */
  | { readonly kind: "ask"; readonly address: string; readonly request: ServerRequest; readonly identity: string }
  | { readonly kind: "host"; readonly choice: GameChoice }
  | { readonly kind: "browse" };

export type JobOrder =
  | { readonly kind: "start"; readonly id: number; readonly job: Job }
  | { readonly kind: "send"; readonly id: number; readonly text: string }
  | { readonly kind: "stop"; readonly id: number; readonly reason: string }
  /** The thread stops every job, and then sets `done` to 1. */
  | { readonly kind: "close"; readonly done: Int32Array<SharedArrayBuffer> };

export type JobNews =
  | { readonly kind: "opened" | "closed" }
  | { readonly kind: "received"; readonly text: string }
  | { readonly kind: "answered"; readonly answer: unknown }
  | { readonly kind: "failed"; readonly failure: Failure };

export interface JobReport {
  readonly id: number;
  readonly news: JobNews;
}

/** Whether nothing more will be heard of the job. */
export function isLast(job: Job, { kind }: JobNews): boolean {
  return kind === "closed" || kind === "failed" || job.kind === "ask";
}

/** How each job fails, unless it knows better. */
export const FAILURES = {
  dial: "unreachable",
  ask: "unreachable",
  host: "cannotHost",
  browse: "cannotBrowse",
} as const satisfies Record<Job["kind"], Failure["id"]>;
