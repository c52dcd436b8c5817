/** Runs every board of one round from its inputs, and alone decides attacks and places. Times are the round's. */
import { firstAfter } from "../../match/inputs.ts";
import { BadInput } from "../../record/bad_input.ts";
import type { Game } from "../../record/game.ts";
import type { GameEvent } from "../../sim/events.ts";
import { actionsUnder } from "../../sim/rules.ts";
import type { InputSource } from "../../sim/source.ts";
import { startMatch } from "../../sim/start.ts";
import type { Match } from "../../sim/state.ts";
import { createBoard, isOut, type NetBoard, playBoard, playTaking, recordingOf } from "../board.ts";
import { type BoardFrame, checkTicks, framesOf, readKeys } from "../frames.ts";
import type { ClientCommand, News, Of } from "../messages.ts";
import type { Foul } from "../refusal.ts";
import { FRAME_MS, GARBAGE_DEADLINE_MS, LONGEST_ROUND_MS, MOST_AHEAD_MS, MOST_BEHIND_MS } from "../timing.ts";
import type { GarbageCount } from "./api.ts";
import { fullPatience, type Patience, waitOn } from "./patience.ts";
import { createPlayedKeys } from "./played_keys.ts";
import { createPost, type Offer } from "./post.ts";
import { awaitVerdict } from "./verdict.ts";

/** With this many on each of eight boards, a recording is still within the size of a game file. */
const MOST_INPUTS = 150_000;
/** A bot's answer is picked up only when its board runs. */
const BOT_STRIDE_MS = 50;
const WATCH_STRIDE_MS = 500;

export interface Audience {
  tell(seat: number, news: News): void;
  /** To everyone, but for the player in the seat `except`. */
  relay(frame: BoardFrame, except?: number): void;
  /** Not again for the same foul. */
  overruled(seat: number, foul: Foul): void;
}

export interface Outcome {
  readonly recording: Game;
  readonly match: Match;
  readonly garbage: GarbageCount;
}

export interface Referee {
  receive(seat: number, keys: Of<ClientCommand, "keys">, nowMs: number): void;
  reclaim(seat: number, nowMs: number): void;
  /** Seizes the seat's board from its very start, for a client that has none of it. */
  seizeAll(seat: number): void;
  /** From now on the seat's board has no keys. */
  abandon(seat: number): void;
  /** In the same tick, so that none of them outlasts another. */
  resign(seats: readonly number[], nowMs: number): void;
  advance(nowMs: number): void;
  wakeMs(): number;
  stands(seat: number): boolean;
  /** The round so far, for a latecomer. */
  history(): BoardFrame[];
  outcome(): Outcome | undefined;
}

interface Seat {
  /** It holds only the inputs that have yet to be relayed. */
  readonly board: NetBoard;
  readonly pilot?: InputSource;
  readonly patience: Patience;
  /** Who runs the board. One that is `seized` goes back to its client on being reclaimed. */
  runner: "client" | "seized" | "referee";
  /** Its attacks since its client last took it over. */
  launches: number;
  lastFoul?: Foul;
}

/** `pilots` has one for each seat that a bot of the room's plays. */
export function createReferee(game: Game, pilots: readonly (InputSource | undefined)[], audience: Audience): Referee {
  const { rules } = game, { players } = startMatch(rules, game), post = createPost(rules, players);
  const boards = players.map((_, seat) => createBoard(rules, players, seat));
  const played = players.map((_, seat) => createPlayedKeys(seat, actionsUnder(rules)));
  const verdict = awaitVerdict(game, boards, played);
  const seats = boards.map((board, i): Seat => {
    return { board, pilot: pilots[i], patience: fullPatience(), runner: pilots[i] ? "referee" : "client", launches: 0 };
  });
  let advancedMs = 0;

  function announce({ to, from, rows, sent }: Offer): void {
    if (seats[to].runner === "client") audience.tell(to, { kind: "offer", from, rows, sent, seen: seats[to].launches });
  }

  function play(seat: Seat, untilMs: number, nowMs: number, pilot?: InputSource): void {
    playBoard(seat.board, untilMs, (event: GameEvent) => {
      if (event.kind !== "launch") return;
      seat.launches++;
      const offer = post.send(event.seat, event.rows, event.ms, nowMs);
      if (offer) announce(offer);
    }, pilot);
  }

  function relay(board: NetBoard, fromMs: number, except?: number): void {
    const { seat, match, inputs } = board;
    for (const frame of framesOf(board, fromMs)) audience.relay(frame, except);
    inputs.splice(0, firstAfter(inputs, match.ms)).forEach(played[seat].add);
  }

  function wholeBoards(): NetBoard[] {
    return boards.map((board) => ({ ...board, inputs: played[board.seat].between(0, Infinity) }));
  }

  /** Runs a board that no client does. It takes its garbage as soon as it may. */
  function runOn(seat: Seat, untilMs: number, nowMs: number, pilot?: InputSource): void {
    const { board } = seat, fromMs = board.match.ms;
    playTaking(board, untilMs, post.offers[board.seat], {
      play: (ms) => play(seat, ms, nowMs, pilot),
      take: (ms) => post.take(board, ms),
    });
    relay(board, fromMs);
  }

  /** Answers whether a client was still playing the board. Its keys are then let go. */
  function takeOver(seat: Seat, runner: Seat["runner"]): boolean {
    const { board: { match: { ms }, inputs, seat: number } } = seat, wasClients = seat.runner === "client";
    seat.runner = runner;
    if (!wasClients || isOut(seat.board)) return false;
    inputs.push(...players[number].held.map(({ action }) => ({ ms: ms + 1, seat: number, action, down: false })));
    return true;
  }

  function seize(seat: Seat, runner: Seat["runner"], foul: Foul | null): void {
    const { match: { ms }, seat: number } = seat.board;
    if (!takeOver(seat, runner)) return;
    audience.tell(number, { kind: "seized", ms, foul });
    if (foul && foul !== seat.lastFoul) audience.overruled(number, seat.lastFoul = foul);
  }

  function watch(seat: Seat, nowMs: number): void {
    if (seat.runner !== "client" || isOut(seat.board)) return;
    const clockMs = seat.board.match.ms + MOST_BEHIND_MS;
    const garbageMs = (post.offers[seat.board.seat][0]?.offeredMs ?? Infinity) + GARBAGE_DEADLINE_MS;
    if (waitOn(seat.patience, Math.min(clockMs, garbageMs), nowMs)) return;
    seize(seat, "seized", clockMs < nowMs ? "clockBehind" : "garbageIgnored");
  }

  /** Throws `BadInput`, before it has changed anything. */
  function follow(seat: Seat, frame: Of<ClientCommand, "keys">, nowMs: number): void {
    const { board } = seat, fromMs = board.match.ms, offers = post.offers[board.seat];
    const inputs = readKeys(board, frame, fromMs);
    checkTicks(frame.takes, fromMs, frame.until);
    if (frame.takes.some((ms, i) => !offers[i] || ms <= offers[i].sent)) throw new BadInput("took what was not sent");
    board.inputs.push(...inputs);
    for (const ms of frame.takes) {
      play(seat, ms - 1, nowMs);
      if (!isOut(board)) post.take(board, ms);
    }
    play(seat, frame.until, nowMs);
    // Keys for after a board's end would be in no frame, and so in nobody else's recording.
    while ((board.inputs.at(-1)?.ms ?? 0) > board.match.ms) board.inputs.pop();
    relay(board, fromMs, board.seat);
  }

  function resign(numbers: readonly number[], nowMs: number): void {
    const leaving = numbers.map((number) => seats[number]).filter(({ board }) => !isOut(board));
    const ms = 1 + Math.max(nowMs, ...leaving.map(({ board }) => board.match.ms));
    for (const seat of leaving) {
      seize(seat, "referee", null);
      runOn(seat, ms - 1, nowMs);
      if (!isOut(seat.board)) seat.board.inputs.push({ ms, seat: seat.board.seat, action: "resign", down: true });
      runOn(seat, ms, nowMs);
    }
  }

  return {
    receive(number, frame, nowMs): void {
      const seat = seats[number];
      watch(seat, nowMs);
      if (seat.runner !== "client" || isOut(seat.board)) return;
      seat.patience.heardMs = nowMs;
      if (frame.until > nowMs + MOST_AHEAD_MS) return seize(seat, "seized", "clockAhead");
      try {
        follow(seat, frame, nowMs);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        seize(seat, "seized", "badKeys");
      }
      if (played[number].count > MOST_INPUTS) resign([number], nowMs);
    },
    reclaim(number, nowMs): void {
      const seat = seats[number];
      if (seat.runner !== "seized") return;
      // At least one tick, in which the keys that were down are let go.
      runOn(seat, Math.max(nowMs, seat.board.inputs.at(-1)?.ms ?? 0), nowMs);
      if (isOut(seat.board)) return;
      seat.runner = "client";
      seat.launches = 0;
      audience.tell(number, { kind: "released" });
      post.renew(number, nowMs);
      post.offers[number].forEach(announce);
    },
    seizeAll(number): void {
      takeOver(seats[number], "seized");
      audience.tell(number, { kind: "seized", ms: 0, foul: null });
    },
    abandon: (number) => seize(seats[number], "referee", null),
    resign,
    advance(nowMs): void {
      advancedMs = nowMs;
      if (nowMs >= LONGEST_ROUND_MS) return resign([...seats.keys()], nowMs);
      for (const seat of seats) {
        watch(seat, nowMs);
        if (seat.runner !== "client") runOn(seat, nowMs, nowMs, seat.pilot);
        if (played[seat.board.seat].count > MOST_INPUTS) resign([seat.board.seat], nowMs);
      }
    },
    wakeMs(): number {
      const strides = seats.map(({ board, runner, pilot }) =>
        runner === "client" || isOut(board) ? WATCH_STRIDE_MS : pilot ? BOT_STRIDE_MS : FRAME_MS
      );
      return advancedMs + Math.min(...strides);
    },
    stands: (number) => !isOut(boards[number]),
    history: () => wholeBoards().flatMap((board) => framesOf(board, 0)),
    outcome(): Outcome | undefined {
      const match = verdict();
      return match && { recording: recordingOf(game, wholeBoards(), match), match, garbage: post.count() };
    },
  };
}
