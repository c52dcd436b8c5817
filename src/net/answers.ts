/** Checks a server's answers. Fields that are unknown here are dropped, so that a newer server may add some. */
import * as v from "valibot";
import { BadInput } from "../record/bad_input.ts";
import { LIMITS } from "../record/game.ts";
import { readOneGame } from "../record/shared_text.ts";
import { clipped, oneLine } from "../record/text.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import { readChoice } from "./choice.ts";
import { type OwnStanding, PAGE_ROWS, type Reservation, type ScoreRow } from "./leaderboard.ts";
import { readCode, readGameId } from "./link.ts";
import type { GameChoice } from "./lobby.ts";
import type { ServerRequest } from "./requests.ts";

export interface RoomOnOffer extends GameChoice {
  readonly code: string;
  readonly state: "waiting" | "playing";
  /** Of those with seats. */
  readonly names: readonly string[];
}

interface Answers {
  createRoom: { readonly code: string };
  findRoom: { readonly code: string };
  rooms: readonly RoomOnOffer[];
  scores: readonly ScoreRow[];
  /** A game file that can be read. It stays text, as a game's rules cannot pass between threads. */
  game: string;
  standing: OwnStanding;
  run: Reservation;
  queue: { readonly rating: number; readonly reservation: Reservation | null };
  leaveQueue: object;
  newCode: { readonly code: string; readonly minutes: number };
  useCode: { readonly name: string };
  deleteMe: object;
}

export type AnswerTo<Request extends ServerRequest> = Answers[Request["kind"]];

const MOST_ROOMS = 50;
const LONGEST_TICKET = 100;

const WHOLE = v.pipe(v.number(), v.safeInteger());
const COUNT = v.pipe(WHOLE, v.minValue(0));
const RANK = v.pipe(WHOLE, v.minValue(1));
const RATING = v.pipe(v.number(), v.transform(Math.round), v.safeInteger());
const NAME = v.pipe(v.string(), v.transform((name) => clipped(oneLine(name), LIMITS.name).trim() || "?"));
const CODE = v.pipe(v.string(), v.transform(readCode), v.string());
const RUN = { score: RATING, ms: COUNT, game: v.pipe(v.string(), v.transform(readGameId), v.string()) };
const RESERVATION = v.object({ code: CODE, ticket: v.pipe(v.string(), v.maxLength(LONGEST_TICKET)) });
const ROOM = v.object({
  code: CODE,
  mode: v.unknown(),
  options: v.unknown(),
  seats: v.unknown(),
  state: v.picklist(["waiting", "playing"]),
  players: v.pipe(v.array(v.object({ name: NAME })), v.maxLength(MOST_SEATS)),
});

function unlessBad<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadInput || error instanceof SyntaxError)) throw error;
  }
}

/** A room with a game that this version lacks is left out. */
function playable(rooms: v.InferOutput<typeof ROOM>[]): RoomOnOffer[] {
  return rooms.flatMap(({ code, state, players, ...choice }) =>
    unlessBad(() => ({ ...readChoice(choice), code, state, names: players.map(({ name }) => name) })) ?? []
  );
}

function json<T>(schema: v.GenericSchema<unknown, T>): (text: string) => T | undefined {
  return (text) => {
    const { success, output } = v.safeParse(schema, unlessBad(() => JSON.parse(text)), { abortEarly: true });
    return success ? output : undefined;
  };
}

const READERS: { readonly [Kind in keyof Answers]: (text: string) => Answers[Kind] | undefined } = {
  createRoom: json(v.object({ code: CODE })),
  findRoom: json(v.object({ code: CODE })),
  rooms: json(v.pipe(v.array(ROOM), v.maxLength(MOST_ROOMS), v.transform(playable))),
  scores: json(v.pipe(v.array(v.object({ rank: RANK, name: NAME, ...RUN })), v.maxLength(PAGE_ROWS))),
  game: (text) => unlessBad(() => readOneGame(text)) && text,
  standing: json(v.object({ name: v.nullable(NAME), best: v.nullable(v.object({ rank: v.nullable(RANK), ...RUN })) })),
  run: json(RESERVATION),
  queue: json(v.object({ rating: RATING, reservation: v.nullable(RESERVATION) })),
  leaveQueue: json(v.object({})),
  newCode: json(v.object({ code: CODE, minutes: COUNT })),
  useCode: json(v.object({ name: NAME })),
  deleteMe: json(v.object({})),
};

/** Undefined if it is no answer to that. */
export function readAnswer<Request extends ServerRequest>(
  request: Request,
  text: string,
): AnswerTo<Request> | undefined {
  return READERS[request.kind as Request["kind"]](text);
}

/** The cause that a refusal names, as it came. */
export function readCause(text: string): string | undefined {
  return json(v.object({ error: v.string() }))(text)?.error;
}
