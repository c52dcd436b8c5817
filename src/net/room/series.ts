/** A room's matches, each of one round or more: when they start, what each round counts for, and when they end. */
import { placesOf } from "../../sim/places.ts";
import { FEWEST_SEATS } from "../choice.ts";
import { BREAK_MS } from "../timing.ts";
import type { RoomNeeds } from "./api.ts";
import type { Outcome } from "./referee.ts";
import { isBot, mayStart, rearrange, type Roster, tell } from "./roster.ts";
import { type RoomRound, startRound } from "./round.ts";

/** Players who have all walked away from their keys would otherwise draw for ever. */
const MOST_DRAWS = 3;
const GAMES_LISTED = 1000;

export interface Series {
  readonly round?: RoomRound;
  /** The ids of the latest finished rounds. */
  readonly games: readonly string[];
  /** Ends the round in play, and its match. */
  abort(): void;
  /** Does whatever is due, after anything at all has happened. */
  settle(): void;
  wakeMs(): number;
}

export function createSeries(code: string, roster: Roster, needs: RoomNeeds, now: () => number): Series {
  let round: RoomRound | undefined, games: string[] = [];
  let rounds = 0, draws = 0, aborted = false, breakEndsMs = -Infinity;

  function setState(state: Roster["state"]): void {
    roster.state = state;
    for (const one of roster.attendees) {
      if (state === "playing") one.wins = 0;
      else if (one.guest && (roster.seated.includes(one) || one === roster.host)) one.ready = false;
    }
    [draws, aborted] = [0, false];
    rearrange(roster);
  }

  function cannotGoOn(): boolean {
    return aborted || roster.closing || roster.seated.length < FEWEST_SEATS;
  }

  function conclude({ number, players }: RoomRound, { recording, match, garbage }: Outcome): void {
    const places = placesOf(match, recording.rules), { ms, hash } = recording.result!;
    const placed = players.map((one, seat) => ({ name: one.name, bot: isBot(one), place: places[seat] }));
    const game = needs.store({ code, recording, match, players: placed });
    if (game !== null) games = [...games, game].slice(-GAMES_LISTED);
    needs.log({ kind: "roundEnded", round: number, ms, places, game, garbage });

    if (typeof match.winner === "number") players[match.winner].wins++;
    else draws++;
    const wins = players.map((one) => one.wins), { rounds: toWin } = recording.options;
    const decided = typeof toWin !== "number" || Math.max(...wins) >= toWin || draws >= MOST_DRAWS;
    const matchOver = decided || cannotGoOn();
    tell(roster.attendees, { kind: "result", ms, hash, places, wins, game, matchOver }, now());
    [round, breakEndsMs, roster.changed] = [undefined, now() + BREAK_MS, true];
    if (matchOver) setState("waiting");
  }

  function dealMs(): number {
    const wanted = !round && !roster.closing && (roster.state === "playing" || mayStart(roster));
    return wanted ? breakEndsMs : Infinity;
  }

  return {
    get round(): RoomRound | undefined {
      return round;
    },
    get games(): readonly string[] {
      return games;
    },
    abort(): void {
      aborted = roster.state === "playing";
      round?.resignAll();
    },
    settle(): void {
      if (round && now() >= round.wakeMs()) round.advance();
      const outcome = round?.outcome();
      if (outcome) conclude(round!, outcome);
      if (!round && roster.state === "playing" && cannotGoOn()) setState("waiting");
      if (now() < dealMs()) return;
      if (roster.state === "waiting") setState("playing");
      round = startRound(++rounds, roster, needs, now);
    },
    wakeMs: () => round?.wakeMs() ?? dealMs(),
  };
}
