/** A round as one client sees it: its own board, the others' a little late, and the referee's word on both. */
import { between } from "../../match/inputs.ts";
import { runGame } from "../../match/run.ts";
import { tallying } from "../../match/statistics.ts";
import { BadInput } from "../../record/bad_input.ts";
import type { GameEvent } from "../../sim/events.ts";
import { startMatch } from "../../sim/start.ts";
import type { Match } from "../../sim/state.ts";
import { createBoard, isOut, joinBoards, playBoard, recordingOf } from "../board.ts";
import { dealtGame } from "../choice.ts";
import type { News, Of } from "../messages.ts";
import type { Refusal } from "../refusal.ts";
import type { OnlineRound, Visit } from "./api.ts";
import { follow, type FollowedBoard } from "./followed_board.ts";
import type { Line } from "./line.ts";
import { type OwnBoard, playOwn } from "./own_board.ts";

export type RoundNews = Of<News, "frame" | "offer" | "seized" | "released" | "result">;

export interface Telling {
  event(event: GameEvent): void;
  refusal(refusal: Refusal): void;
  /** There is something new to draw. */
  changed(): void;
}

export interface PlayedRound {
  readonly view: OnlineRound;
  /** Throws `BadInput` if it makes no sense. */
  hear(news: RoundNews): void;
  play(nowMs: number): void;
  wakeMs(): number;
}

export function joinRound(deal: Of<News, "deal">, line: Line, visit: Visit, tell: Telling, nowMs: number): PlayedRound {
  const game = dealtGame(deal), { rules } = game, members = deal.players.map(({ member }) => member);
  const seat = members.includes(line.member!) ? members.indexOf(line.member!) : null;
  const firstEvents: GameEvent[] = [], players = [...startMatch(rules, game, [], firstEvents).players];
  const match: Match = { ms: 0, status: "playing", winner: null, players }, counter = tallying(rules, players.length);
  const view: { -readonly [Field in keyof OnlineRound]: OnlineRound[Field] } = {
    number: deal.round,
    game,
    names: game.online!.names,
    members,
    seat,
    countdownMs: 0,
    match,
    clocks: players.map(() => 0),
    tallies: counter.first,
    recordingSoFar: () => recordingOf(game, boards, runGame(joinBoards(game, boards, boards[seat ?? 0].match.ms))),
  };

  function see(event: GameEvent, shown = true): void {
    view.tallies = counter.see(view.tallies, event, match);
    tell.changed();
    // An attack happens on the board that it reaches, but is its sender's event.
    if (shown) tell.event(event.kind === "attack" ? { ...event, ms: boards[event.seat].match.ms } : event);
  }

  const boards = players.map((_, i) => createBoard(rules, players, i));
  const source = seat === null ? undefined : visit.sourceFor(game, seat);
  const followed = boards.map((board): FollowedBoard | undefined =>
    board.seat === seat ? undefined : follow(board, see)
  );
  let own: OwnBoard | undefined = seat === null ? undefined : playOwn(boards[seat], source!, see);
  /** How far each board was behind the round's clock when it last moved. */
  const lateMs = boards.map(() => 0);
  let clockMs = -Infinity;
  for (const event of firstEvents) see(event, false);

  /** Plays one's own board again from the start, as far as the referee has it. */
  function rewind(seat: number, ms: number): void {
    const { inputs, arrivals } = boards[seat];
    players[seat] = startMatch(rules, game).players[seat];
    view.tallies = view.tallies.with(seat, counter.first[seat]);
    for (const event of firstEvents) if (event.seat === seat) see(event, false);
    const kept = { inputs: between(inputs, 0, ms), arrivals: between(arrivals, 0, ms) };
    boards[seat] = { ...createBoard(rules, players, seat), ...kept };
    playBoard(boards[seat], ms, (event) => see(event, false));
  }

  function finish({ ms, hash, places, wins, game: id, matchOver }: Of<News, "result">): void {
    for (const board of followed) board?.catchUp(ms);
    // A board may have run on past the round's end, so the last word is the recording's.
    view.match = runGame(joinBoards(game, boards, ms));
    const recording = recordingOf(game, boards, view.match);
    if (recording.result!.hash !== hash) tell.refusal({ id: "outOfStep" });
    view.result = { places, recording, game: id, wins, matchOver };
    view.countdownMs = 0;
    see({ kind: "end", seat: seat ?? 0, ms: view.clocks[seat ?? 0] });
  }

  function hear(news: RoundNews): void {
    if (news.kind === "result") return finish(news);
    if (news.kind === "frame" && followed[news.seat]) {
      followed[news.seat]!.add(news);
      if (news.seat === seat) followed[seat]!.catchUp(Infinity);
    } else if (news.kind === "offer" && own && players[news.from]) own.offer(news);
    else if (news.kind === "seized" && own) {
      rewind(seat!, news.ms);
      [own, followed[seat!]] = [undefined, follow(boards[seat!], see)];
      line.send({ kind: "reclaim", round: deal.round });
      if (news.foul) tell.refusal({ id: news.foul });
    } else if (news.kind === "released" && seat !== null && !own) {
      [own, followed[seat]] = [playOwn(boards[seat], source!, see), undefined];
    } else throw new BadInput(`"${news.kind}" is out of turn`);
  }

  function playBoards(elapsedMs: number): void {
    const moving = boards.filter((board) => !isOut(board));
    match.ms = Math.max(0, clockMs);
    for (const board of followed) board?.pass(elapsedMs);
    if (line.state.kind !== "closed") own?.play(clockMs);
    if (line.state.kind === "up") own?.cut(deal.round).forEach(line.send);
    for (const board of moving) lateMs[board.seat] = match.ms - board.match.ms;
  }

  function play(ms: number): void {
    const elapsedMs = ms - nowMs, seconds = Math.ceil(view.countdownMs / 1000);
    nowMs = ms;
    clockMs = Math.max(clockMs, Math.floor(nowMs + line.clock.offsetMs - deal.start));
    if (!view.result) {
      view.countdownMs = Math.max(0, -clockMs);
      playBoards(elapsedMs);
    }
    view.clocks = lateMs.map((late) => Math.max(0, clockMs) - late);
    if (Math.ceil(view.countdownMs / 1000) !== seconds) tell.changed();
  }

  function wakeMs(): number {
    if (view.result || line.state.kind === "closed") return Infinity;
    const countdownMs = clockMs < 0 ? Math.floor(clockMs / 1000 + 1) * 1000 : Infinity;
    const cutMs = line.state.kind === "up" ? own?.cutMs() : undefined;
    const tickMs = Math.min(countdownMs, own?.dueMs() ?? Infinity, cutMs ?? Infinity);
    const followedMs = Math.min(...followed.map((board) => board?.waitMs() ?? Infinity));
    return Math.min(Math.ceil(tickMs + deal.start - line.clock.offsetMs), nowMs + followedMs);
  }

  return { view, hear, play, wakeMs };
}
