/** Whole apps and one room on a pretend network, all on one clock. */
import { readAnswer } from "../../src/net/answers.ts";
import type { NearbyRoom, Online } from "../../src/net/online.ts";
import type { ServerRequest } from "../../src/net/requests.ts";
import type { Contest } from "../../src/net/room/plan.ts";
import { type Plan, startApp } from "./pretend_desktop.ts";
import { pretendRoom } from "./pretend_room.ts";

interface OnlinePlan extends Plan {
  pingMs?: number;
  /** The room is announced on this app's local network. */
  nearby?: boolean;
  /** What a server sends back, which is a refusal if it has an `error`. Finding and making the room need none. */
  answer?(request: ServerRequest): unknown;
}

export function pretendOnline(choice: unknown = {}, contest?: Contest) {
  const place = pretendRoom(choice, 0, {}, { contest }), { network, link } = place;

  function openApp(name: string, plan: OnlinePlan = {}) {
    const line = place.line({ pingMs: plan.pingMs }), jobs: string[] = [];
    function job(name: string, settle: () => void) {
      let isStopped = false;
      jobs.push(name);
      network.at(network.nowMs + 5, () => isStopped || (settle(), game.app.advance(network.nowMs)));
      return () => void (isStopped ||= jobs.splice(jobs.indexOf(name), 1).length > 0);
    }
    const rooms: NearbyRoom[] = plan.nearby ? [{ link, host: "Ann", mode: "versus" }] : [];
    let hasNews = false;
    const online: Online = {
      dial: (url, { opened, received, closed }) =>
        line.dial(url, {
          opened: () => (hasNews = true, opened()),
          received: (text) => (hasNews = true, received(text)),
          closed: () => (hasNews = true, closed()),
        }),
      host: (_, asker) => job("host", () => asker.answered(link)),
      ask(address, request, asker) {
        const given = plan.answer?.(request) as { error?: string } | undefined;
        const isIt = request.kind === "findRoom" && address === link.address && request.code === link.code;
        const sent = isIt || request.kind === "createRoom" ? link : given ?? {};
        return job(`${request.kind} ${address}`, () => {
          const answer = given?.error ? undefined : readAnswer(request, JSON.stringify(sent));
          if (answer) asker.answered(answer);
          else asker.failed({ id: "refused", cause: given?.error ?? "" });
        });
      },
      browse: (asker) => job("browse", () => asker.answered(rooms)),
      close() {},
    };
    const game = startApp({ name, ...plan, online, clock: network });
    network.add({
      advance(nowMs) {
        hasNews = false;
        game.app.advance(nowMs);
      },
      wakeMs: () => game.app.isOver() ? Infinity : hasNews ? 0 : game.app.wakeMs(),
    });
    network.run(300 + 2 * (plan.pingMs ?? 0));
    return { ...game, line, jobs };
  }

  return {
    ...place,
    openApp,
    enter: (name: string, plan = {}) => openApp(name, { room: { link, plays: true }, ...plan }),
  };
}
