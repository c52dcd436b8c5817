/** An outside engine as one of Windfall's bots: the game's side of the Tetris Bot Protocol. */
import type { BotMessage, Plan, Position, Situation } from "../../bots/bot.ts";
import { positionAfter, straightDrop } from "../../bots/position.ts";
import { locationOf, type TbpMove } from "../../bots/tbp/location.ts";
import { chooseMove } from "../../bots/tbp/moves.ts";
import type { GameKind } from "../../bots/tbp/rules.ts";
import { BadInput, quote } from "../../record/bad_input.ts";
import { BOARD, type FromBot, readFromBot, SITUATION_FEATURE } from "./messages.ts";
import { startMessage } from "./positions.ts";
import { randomizerOf } from "./randomizer.ts";

export interface Program {
  send(line: string): void;
  /** Gives it this long to go by itself, and resolves once it has gone. */
  end(graceMs: number): Promise<void>;
}

/** Starts an engine. `fail` may be called more than once, and after the end. */
export type Launcher = (listener: { hear(line: string): void; fail(error: Error): void }) => Program;

/** The command is at fault, and not an engine. */
export class NoSuchProgram extends Error {}

export interface Timing {
  /** From a piece's coming to the question. Most engines answer at once with what they have found so far. */
  readonly thinkMs: number;
  readonly readyMs: number;
  readonly answerMs: number;
  /** Many engines think, and fill memory, until they are stopped. So one that is left alone this long is. */
  readonly idleMs: number;
}

export const TIMING: Timing = { thinkMs: 25, readyMs: 10_000, answerMs: 5000, idleMs: 5000 };

export interface FrontendListener {
  /** A misdrop is played where the engine's own move is out of reach. */
  answer(id: number, plan: Plan, isMisdrop: boolean): void;
  /** Called at most once. The engine has been killed. */
  forfeit(error: Error): void;
}

export interface Frontend {
  tell(message: BotMessage): void;
  /** Resolves once the engine has gone. */
  quit(): Promise<void>;
}

type Asking = Extract<BotMessage, { kind: "suggest" }>;

const QUIT_GRACE_MS = 250;
/** An engine that has only just started may have no move yet. It is asked again, this often and this many times. */
const RETRY = { ms: 20, times: 50 };
/** Of what an engine may print between one message to it and the next. */
const MOST_OUTPUT = { lines: 10_000, characters: 4 * 2 ** 20 };

function situationMessage({ piece, rowsLost, mayHold, incomingRows }: Situation): object {
  const rows_lost = Math.min(rowsLost, BOARD.height);
  return { location: locationOf(piece), rows_lost, may_hold: mayHold, incoming_rows: incomingRows };
}

/** The game must be one that the protocol can describe. */
export function openFrontend(
  launch: Launcher,
  { mode, options }: GameKind,
  listener: FrontendListener,
  { thinkMs, readyMs, answerMs, idleMs }: Timing = TIMING,
): Frontend {
  const rules = mode.rules(options);
  /** The message that the engine owes. Nothing is sent to it meanwhile. */
  let awaited: FromBot["type"] | undefined = "info";
  /** Whether the engine is calculating, and if so whether from `position`. */
  let engineHas: "nothing" | "position" | "oldPosition" = "nothing";
  let position: Position | undefined;
  /** The game's open question, and the one that was put to the engine. */
  let wanted: Asking | undefined, asked: Asking | undefined, retries = 0;
  let features: unknown[] = [], output = { lines: 0, characters: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined, ending: Promise<void> | undefined;
  const program = launch({ hear, fail });

  function send(message: object): void {
    output = { lines: 0, characters: 0 };
    program.send(JSON.stringify(message));
  }

  /** Only ever one thing is being waited for. */
  function after(ms: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function end(graceMs: number): Promise<void> {
    clearTimeout(timer);
    return ending = program.end(graceMs);
  }

  function fail(error: Error): void {
    if (ending) return;
    end(0);
    listener.forfeit(error instanceof BadInput ? new Error(`it broke the protocol: ${error.message}`) : error);
  }

  function stop(): void {
    if (engineHas !== "nothing") send({ type: "stop" });
    engineHas = "nothing";
  }

  function ask(): void {
    [awaited, asked] = ["suggestion", wanted];
    const situation = features.includes(SITUATION_FEATURE) ? situationMessage(asked!.situation) : undefined;
    send({ type: "suggest", situation });
    after(answerMs, () => fail(new Error(`it took more than ${answerMs / 1000} s to name a move`)));
  }

  function proceed(): void {
    if (awaited) return;
    if (engineHas === "oldPosition") stop();
    if (!wanted) return after(idleMs, stop);
    if (engineHas === "nothing") {
      send({ ...startMessage(position!), randomizer: randomizerOf(options, wanted.situation.bag) });
      engineHas = "position";
    }
    after(thinkMs, ask);
  }

  /** With no `news`, or no way to give it now, the engine must be started again. */
  function moveTo(next: Position | undefined, news?: object): void {
    [position, wanted] = [next, undefined];
    if (engineHas !== "position") return;
    if (news && !awaited) send(news);
    else engineHas = "oldPosition";
  }

  function takeMoves(moves: readonly TbpMove[]): void {
    if (asked !== wanted) return proceed();
    if (moves.length === 0) {
      if (++retries > RETRY.times) throw new Error("it has no move to offer");
      return after(RETRY.ms, ask);
    }
    const { id, situation } = wanted!, chosen = chooseMove(rules, position!, situation, moves);
    const isMisdrop = chosen === "outOfReach";
    wanted = undefined;
    proceed();
    listener.answer(id, isMisdrop ? straightDrop(position!.well, situation.piece) : chosen, isMisdrop);
  }

  function take(message: FromBot): void {
    if (message.type === "error") throw new Error(`it will not play, and gives the reason ${quote(message.reason)}`);
    if (message.type !== awaited) throw new BadInput(`"${message.type}" came out of turn`);
    awaited = message.type === "info" ? "ready" : undefined;
    if (message.type === "suggestion") return takeMoves(message.moves);
    if (message.type === "ready") return proceed();
    features = message.features;
    send({ type: "rules", randomizer: randomizerOf(options).type });
  }

  function hear(line: string): void {
    if (ending) return;
    try {
      if (++output.lines > MOST_OUTPUT.lines || (output.characters += line.length) > MOST_OUTPUT.characters) {
        throw new Error("it keeps printing, unasked");
      }
      const message = readFromBot(line);
      if (message) take(message);
    } catch (error) {
      fail(error as Error);
    }
  }

  after(readyMs, () => fail(new Error(`it did not say "${awaited}" within ${readyMs / 1000} s`)));
  return {
    tell(message): void {
      if (ending) return;
      if (message.kind === "suggest") [wanted, retries] = [message, 0];
      else if (message.kind === "play") {
        const { piece, spin } = message.plan, move = { location: locationOf(piece), spin };
        moveTo(positionAfter(rules, position!, message.plan), { type: "play", move });
      } else if (message.kind === "newPiece") {
        const { piece } = message;
        moveTo({ ...position!, queue: [...position!.queue, piece] }, { type: "new_piece", piece: piece.shape });
      } else moveTo(message.kind === "start" ? message.position : undefined);
      proceed();
    },
    quit(): Promise<void> {
      if (ending) return ending;
      stop();
      send({ type: "quit" });
      return end(QUIT_GRACE_MS);
    },
  };
}
