/** Whole apps and one room on a pretend network, all on one clock. */
import type { Link } from "../../src/net/link.ts";
import type { NearbyRoom, Online } from "../../src/net/online.ts";
import { type Plan, startApp } from "./pretend_desktop.ts";
import { pretendRoom } from "./pretend_room.ts";

export function pretendOnline(choice: unknown = {}) {
  const place = pretendRoom(choice), { network, link } = place;

  /** With `nearby`, the room is announced on this app's local network. */
  function openApp(name: string, plan: Plan & { pingMs?: number; nearby?: boolean } = {}) {
    const line = place.line({ pingMs: plan.pingMs }), jobs: string[] = [];
    function job<Answer>(name: string, listener: { answered(answer: Answer): void }, answer?: Answer) {
      jobs.push(name);
      network.at(
        network.nowMs + 5,
        () => jobs.includes(name) && answer && (listener.answered(answer), game.app.advance(network.nowMs)),
      );
      return () => void (jobs.includes(name) && jobs.splice(jobs.indexOf(name), 1));
    }
    const rooms: NearbyRoom[] = plan.nearby ? [{ link, host: "Ann", mode: "versus" }] : [];
    const isIt = ({ address, code }: Link) => address === link.address && code === link.code;
    let hasNews = false;
    const online: Online = {
      dial: (url, { opened, received, closed }) =>
        line.dial(url, {
          opened: () => (hasNews = true, opened()),
          received: (text) => (hasNews = true, received(text)),
          closed: () => (hasNews = true, closed()),
        }),
      host: (_, listener) => job("host", listener, link),
      createRoom: (address, _, listener) => job(`create ${address}`, listener, link),
      findRoom: (wanted, listener) => job(`find ${wanted.address}`, listener, isIt(wanted) ? link : undefined),
      browse: (listener) => job("browse", listener, rooms),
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
