/** A visit to a room: the line, the lobby as last told, and the round in play. */
import { BadInput } from "../../record/bad_input.ts";
import type { GameEvent } from "../../sim/events.ts";
import { readChoice } from "../choice.ts";
import type { Lobby } from "../lobby.ts";
import type { Refusal } from "../refusal.ts";
import type { Client, LineState, OnlineRound, Visit } from "./api.ts";
import { createLine, type Heard } from "./line.ts";
import { joinRound, type PlayedRound, type Telling } from "./round.ts";

function withPings(lobby: Lobby, pings: ReadonlyMap<number, number | null>): Lobby {
  if (lobby.members.every(({ id, ping }) => ping === (pings.get(id) ?? null))) return lobby;
  return { ...lobby, members: lobby.members.map((member) => ({ ...member, ping: pings.get(member.id) ?? null })) };
}

/** It dials in its first `advance`. */
export function createClient(visit: Visit): Client {
  const line = createLine(visit), refusals: Refusal[] = [];
  let lobby: Lobby | undefined, round: PlayedRound | undefined;
  let unread: Heard[] = [], events: GameEvent[] = [], revision = 0, nowMs = 0;
  const telling: Telling = {
    event: (event) => void events.push(event),
    refusal(refusal): void {
      refusals.push(refusal);
      revision++;
    },
    changed: () => revision++,
  };

  function hear(news: Heard): void {
    if (news.kind === "lobby") {
      const { mode, options, seats } = news.lobby;
      lobby = { ...news.lobby, ...readChoice({ mode, options, seats }, 1) };
    } else if (news.kind === "pings") lobby &&= withPings(lobby, news.pings);
    else if (news.kind === "refused") telling.refusal(news.refusal);
    else if (news.kind === "deal") [round, events] = [joinRound(news, line, visit, telling, nowMs), []];
    else if (round && !round.view.result) round.hear(news);
    else throw new BadInput(`"${news.kind}" came outside a round`);
  }

  /** After a long drop, several rounds may come at once. It stops at the deal after a result, so that each is seen. */
  function readNews(): void {
    const result = unread.findIndex(({ kind }) => kind === "result");
    const deal = unread.findIndex(({ kind }, i) => kind === "deal" && result >= 0 && i > result);
    try {
      unread.splice(0, deal < 0 ? unread.length : deal).forEach(hear);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      unread = [];
      line.close({ id: "badMessage" });
    }
  }

  return {
    advance(ms): readonly GameEvent[] {
      const before = { lobby, line: line.state };
      [nowMs, events] = [ms, []];
      // The time since the last call passed without this news, so it is played out first.
      round?.play(nowMs);
      unread = unread.concat(line.advance(nowMs));
      if (unread.length > 0) {
        readNews();
        round?.play(nowMs);
      }
      if (lobby !== before.lobby || line.state !== before.line) revision++;
      return events;
    },
    wakeMs: () => unread.length > 0 ? nowMs : Math.min(line.wakeMs(), round?.wakeMs() ?? Infinity),
    get revision(): number {
      return revision;
    },
    get line(): LineState {
      return line.state;
    },
    get lobby(): Lobby | undefined {
      return lobby;
    },
    get me(): number | undefined {
      return line.member;
    },
    get secret(): string | undefined {
      return line.secret;
    },
    get round(): OnlineRound | undefined {
      return round?.view;
    },
    takeRefusals: () => refusals.splice(0),
    ready: (ready) => line.send({ kind: "ready", ready }),
    play: (plays) => line.send({ kind: "play", plays }),
    say: (phrase) => line.send({ kind: "say", phrase }),
    leave(): void {
      line.close({ id: "left" });
      revision++;
    },
    choose: ({ mode, options, seats }) => line.send({ kind: "choose", mode, options, seats }),
    addBot: (strength, speed) => line.send({ kind: "addBot", strength, speed }),
    remove: (member) => line.send({ kind: "remove", member }),
    endRound: () => line.send({ kind: "endRound" }),
  };
}
