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

export interface SeriesState {
  /** The ids of the latest finished rounds. */
  games: readonly string[];
  rounds: number;
  draws: number;
  aborted: boolean;
  breakEndsMs: number;
}

export interface Series {
  readonly round?: RoomRound;
  /** Ends the round in play, and its match. */
  abort(): void;
  /** Does whatever is due, after anything at all has happened. */
  settle(): void;
  wakeMs(): number;
}

export function createSeries(series: SeriesState, roster: Roster, needs: RoomNeeds, now: () => number): Series {
  let round: RoomRound | undefined;

  function setState(state: Roster["state"]): void {
    roster.state = state;
    for (const one of roster.attendees) {
      if (state === "playing") one.wins = 0;
      else if (one.guest && (roster.seated.includes(one) || one === roster.host)) one.ready = false;
    }
    [series.draws, series.aborted] = [0, false];
    rearrange(roster);
  }

  function cannotGoOn(): boolean {
    return series.aborted || roster.closing || roster.seated.length < Math.min(FEWEST_SEATS, roster.choice.seats);
  }

  function conclude({ number, players }: RoomRound, { recording, match, garbage }: Outcome): void {
    const places = placesOf(match, recording.rules), { ms, hash } = recording.result!;
    const placed = players.map((one, seat) => {
      return { name: one.name, player: one.player, bot: isBot(one), place: places[seat] };
    });
    const game = needs.store({ plan: roster.plan, number, recording, match, players: placed });
    if (game !== null) series.games = [...series.games, game].slice(-GAMES_LISTED);
    needs.log({ kind: "roundEnded", round: number, ms, places, game, garbage });

    if (typeof match.winner === "number") players[match.winner].wins++;
    else series.draws++;
    const wins = players.map((one) => one.wins), { rounds: toWin } = recording.options;
    const decided = typeof toWin !== "number" || Math.max(...wins) >= toWin || series.draws >= MOST_DRAWS;
    const matchOver = decided || cannotGoOn();
    tell(roster.attendees, { kind: "result", ms, hash, places, wins, game, matchOver }, now());
    // One who plays alone has read the result by the time that they are ready again.
    [round, series.breakEndsMs, roster.changed] = [undefined, now() + (players.length > 1 ? BREAK_MS : 0), true];
    if (matchOver) setState("waiting");
  }

  function dealMs(): number {
    const wanted = !round && !roster.closing && (roster.state === "playing" || mayStart(roster));
    return wanted ? series.breakEndsMs : Infinity;
  }

  return {
    get round(): RoomRound | undefined {
      return round;
    },
    abort(): void {
      series.aborted = roster.state === "playing";
      round?.resignAll();
    },
    settle(): void {
      if (round && now() >= round.wakeMs()) round.advance();
      const outcome = round?.outcome();
      if (outcome) conclude(round!, outcome);
      if (!round && roster.state === "playing" && cannotGoOn()) setState("waiting");
      if (now() < dealMs()) return;
      if (roster.state === "waiting") setState("playing");
      round = startRound(++series.rounds, roster, needs, now);
    },
    wakeMs: () => round?.wakeMs() ?? dealMs(),
  };
}
