/** A game as the history lists it. */
import { placesOf, playedMs } from "../../sim/places.ts";
import type { Match } from "../../sim/state.ts";
import { type Entry, type RivalResult, type Saved, variantOf } from "../history.ts";
import { isPerson, type Occupant, occupantsOf } from "./setup.ts";

export function isAided({ game, details: { practice, studied, takenOverMs } }: Saved): boolean {
  return Boolean(practice || studied) || !game.gravity || takenOverMs !== undefined;
}

export function variantPlayed({ game, details }: Saved): string {
  return variantOf(game.mode, game.options, details.seed, details.daily === undefined ? undefined : true);
}

/** Those whom the first person faces, as the history names them, with their seats. */
export function rivalsAmong(occupants: readonly Occupant[]): { seat: number; rival: string }[] {
  const own = occupants.findIndex(isPerson);
  const all = occupants.map((occupant, seat) => ({ seat, rival: isPerson(occupant) ? "person" : occupant }));
  return own < 0 ? [] : all.filter(({ seat }) => seat !== own);
}

/** In versus only the last one standing has beaten anybody. */
function resultsOf(occupants: readonly Occupant[], places: readonly number[], versus = false): RivalResult[] {
  const own = places[occupants.findIndex(isPerson)];
  return rivalsAmong(occupants).filter(({ seat }) => !versus || own === 1 || own >= places[seat]).map(
    ({ seat, rival }) => {
      return { rival, result: own === places[seat] ? "draw" : own < places[seat] ? "win" : "loss" };
    },
  );
}

/** Of several people, the best placed stands for it. In versus only a win is a high score. */
export function entryOf(id: string, name: string, saved: Saved, match: Match): Omit<Entry, "savedAt"> {
  const { game: { mode, rules }, details } = saved, occupants = occupantsOf(saved), places = placesOf(match, rules);
  const people = occupants.flatMap((occupant, seat) => isPerson(occupant) ? [seat] : []);
  const [best = 0] = people.toSorted((a, b) => places[a] - places[b]), player = match.players[best];
  const counts = people.length > 0 && !isAided(saved) && match.status !== "playing";
  const isGoodEnough = rules.versus ? match.winner === best : !mode.byTime || player.outcome === "won";
  // Of the rounds played online, only a ranked run is like a local game, unless a time limit ended an endless one.
  const isComparable = !saved.game.online || (occupants.length === 1 && !rules.forgiving);
  return {
    id,
    mode: mode.id,
    variant: variantPlayed(saved),
    name,
    status: match.status,
    // A recording's pieces are known in advance.
    ranked: counts && isGoodEnough && !details.ghost && isComparable,
    score: player.score,
    lines: player.lines,
    level: player.level,
    ms: playedMs(match, player),
    against: counts ? resultsOf(occupants, places, rules.versus) : [],
  };
}
