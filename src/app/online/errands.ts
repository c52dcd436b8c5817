/** A screen's requests to one server. What comes back is acted on in its `advance`, where it may change screens. */
import type { AnswerTo } from "../../net/answers.ts";
import type { Failure, Stop } from "../../net/online.ts";
import type { ServerRequest } from "../../net/requests.ts";
import type { Lifetime, Shell } from "../screen.ts";
import { failureWords } from "./words.ts";

export interface Errands extends Required<Pick<Lifetime, "advance" | "wakeMs" | "close">> {
  /** Unless `failed` is given, a failure is shown as a notice. */
  ask<Request extends ServerRequest>(
    request: Request,
    answered: (answer: AnswerTo<Request>) => void,
    failed?: (words: string, failure: Failure) => void,
  ): void;
  after(ms: number, act: () => void): void;
  isIdle(): boolean;
}

interface Errand {
  dueMs: number;
  act?(): void;
  stop?: Stop;
}

/** `close` drops all that is under way. More may be asked afterwards. */
export function createErrands(shell: Shell, address: string): Errands {
  const errands = new Set<Errand>();
  return {
    ask(request, answered, failed = (words) => shell.notify(words)): void {
      const errand: Errand = { dueMs: Infinity };
      const settle = (act: () => void): void => void Object.assign(errand, { dueMs: 0, act });
      errands.add(errand);
      errand.stop = shell.host.online.ask(address, request, {
        answered: (answer) => settle(() => answered(answer)),
        failed: (failure) => settle(() => failed(failureWords(shell.say, failure), failure)),
      });
    },
    after: (ms, act) => void errands.add({ dueMs: shell.nowMs + ms, act }),
    isIdle: () => errands.size === 0,
    advance(): void {
      for (const errand of errands) {
        if (errand.dueMs > shell.nowMs) continue;
        errands.delete(errand);
        errand.act!();
        shell.redraw();
      }
    },
    wakeMs: () => Math.max(shell.nowMs, Math.min(...[...errands].map(({ dueMs }) => dueMs))),
    close(): void {
      for (const { stop } of errands) stop?.();
      errands.clear();
    },
  };
}

/** For a screen that has nothing else to keep up with. */
export function lifetimeOf({ advance, wakeMs, close }: Errands): Lifetime {
  return { advance, wakeMs, close };
}
