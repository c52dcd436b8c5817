/** One seat's game as a list of decisions: what the player could see, and where the piece went. */
import type { Plan } from "../bots/bot.ts";
import { isPlayedOut, playSlice } from "../match/slices.ts";
import { createTimeline } from "../match/timeline.ts";
import type { Game } from "../record/game.ts";
import type { GameEvent, Witnessed } from "../sim/events.ts";
import { type Dealt, moved } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";

export interface Decision {
  /** As the piece appeared, with no more of the queue than was on show. */
  readonly seen: Player;
  /** The rest of the bag, which a player can count, in an order that gives nothing away. */
  readonly bag: readonly Dealt[];
  /** On the board that was seen: garbage that rose meanwhile is left out. */
  readonly played: Plan;
  readonly lockMs: number;
  /** Whether it reached the goal. */
  wins: boolean;
}

type Sight = Pick<Decision, "seen" | "bag">;

/** `isDealt` says that the game file chose no pieces, so that what follows the previews is the rest of a bag. */
function sightOf({ previews }: Rules, player: Player, isDealt: boolean): Sight {
  const { well, queue, incoming } = player;
  const seen = {
    ...player,
    well: { ...well, cells: well.cells.slice() },
    queue: queue.slice(0, previews),
    incoming: incoming.map((garbage) => ({ ...garbage })),
  };
  return { seen, bag: isDealt ? queue.slice(previews).sort((a, b) => a.shape < b.shape ? -1 : 1) : [] };
}

export function* decisionsOf(game: Game, seat: number): Generator<Decision> {
  const { rules } = game, made: Decision[] = [];
  const isDealt = !game.players[seat]?.queue?.length;
  let sight: Sight | undefined, risenRows = 0;

  function witness(event: GameEvent, player: Player): void {
    if (event.seat !== seat) return;
    // A swap with the hold is part of the decision. The first hold brings a new piece into view, and so begins one.
    if (event.kind === "appear" && !sight?.seen.hold) [sight, risenRows] = [sightOf(rules, player, isDealt), 0];
    else if (event.kind === "garbage") risenRows += event.rows;
    else if (event.kind === "sweep") sight = undefined;
    else if (event.kind === "lock") {
      const spin = (player.lastTurn && rules.spin?.(player.well, event.piece, player.lastTurn)) ?? "none";
      const played = {
        piece: moved(event.piece, 0, -risenRows, 0),
        spin,
        hold: player.holdUsed && !sight!.seen.holdUsed,
      };
      made.push({ ...sight!, played, lockMs: event.ms, wins: false });
      sight = undefined;
    } else if (event.kind === "clear" && rules.goal && player[rules.goal.count] >= rules.goal.reach) {
      made.at(-1)!.wins = true;
    }
  }

  const watched: Witnessed = { ...rules, witness };
  const timeline = createTimeline({ ...game, rules: watched }, { keeps: "inputs" });
  while (!isPlayedOut(timeline)) {
    playSlice(timeline);
    // The last one's clears may still be to come.
    yield* made.splice(0, made.length - 1);
  }
  yield* made;
}
