/** Every place where a piece can lock, and the game after it has. */
import type { Plan } from "../../src/bots/bot.ts";
import { search } from "../../src/bots/driving/route.ts";
import { variantsOf } from "../../src/bots/driving/variants.ts";
import { type Deeds, deedsAfter } from "../../src/journey/goals.ts";
import { holdPiece } from "../../src/sim/deal.ts";
import type { Tick } from "../../src/sim/events.ts";
import { isTurn } from "../../src/sim/geometry.ts";
import { lockPiece } from "../../src/sim/lock.ts";
import { canFall, fits, landed, type Piece, pieceAt } from "../../src/sim/piece.ts";
import type { LastTurn, Rules } from "../../src/sim/rules.ts";
import type { Match, Player } from "../../src/sim/state.ts";
import { stackHeight } from "../../src/sim/well.ts";

/** A game for one, between two pieces. */
export interface Standing {
  readonly match: Match;
  readonly deeds: Deeds;
}

interface Landing {
  readonly piece: Piece;
  readonly lastTurn: LastTurn | null;
}

/** Far quicker than `structuredClone`. */
function copyOf(player: Player): Player {
  const { well, random: { pieces, places, garbage } } = player;
  const random = { pieces: { ...pieces }, places: { ...places }, garbage: { ...garbage } };
  return { ...player, well: { ...well, cells: well.cells.slice() }, random, queue: [...player.queue], incoming: [] };
}

function drops(rules: Rules, { well, piece }: Player): Landing[] {
  const shape = rules.shapes[piece!.shape], { sameLook } = variantsOf(shape, piece!.paint), found: Landing[] = [];
  const top = stackHeight(well);
  shape.forms.forEach(({ min, max }, orientation) => {
    if (sameLook[orientation] !== orientation) return;
    const y = Math.min(top - min[1], well.height - 1 - max[1]);
    for (let z = 0 - min[2]; z + max[2] < well.depth; z++) {
      for (let x = 0 - min[0]; x + max[0] < well.width; x++) {
        const above = pieceAt(shape, piece!.paint, [x, y, z], orientation);
        if (fits(well, above)) found.push({ piece: landed(well, above), lastTurn: null });
      }
    }
  });
  return found;
}

/** Tucks and spins as well. */
function everyLanding(rules: Rules, { well, piece: from }: Player): Landing[] {
  const found = new Map<string, Landing>();
  search({
    rules,
    well,
    from: from!,
    softToY: Infinity,
    slides: false,
    isGoal({ piece, action, kick }): boolean {
      if (canFall(well, piece)) return false;
      const turn = isTurn(action) && { turn: action, kick }, spin = turn ? rules.spin!(well, piece, turn) : "none";
      const lastTurn = turn && spin !== "none" ? turn : null;
      found.set([piece.x, piece.y, piece.orientation, spin].join(), { piece, lastTurn });
      return false;
    },
  });
  return [...found.values()];
}

export interface Sight {
  readonly tucks: boolean;
  /** Those that are thought of at all. */
  noticed<T>(landings: T[]): T[];
}

/** `rules` must clear at once. */
export function nextStandings(rules: Rules, from: Standing, { tucks, noticed }: Sight): (Standing & { plan: Plan })[] {
  const tickFor = (player: Player): Tick => ({ rules, player: copyOf(player), seat: 0, ms: from.match.ms, events: [] });
  const [asDealt] = from.match.players, swapped = tickFor(asDealt);
  if (rules.actions.includes("hold")) holdPiece(swapped);
  const hands = swapped.events.length > 0 && swapped.player.piece ? [asDealt, swapped.player] : [asDealt];
  return hands.flatMap((player) =>
    noticed((tucks ? everyLanding : drops)(rules, player)).map(({ piece, lastTurn }) => {
      const tick = tickFor({ ...player, piece, lastTurn });
      lockPiece(tick);
      const match: Match = { ...from.match, status: tick.player.outcome ? "over" : "playing", players: [tick.player] };
      const deeds = tick.events.reduce((deeds, event) => deedsAfter(deeds, event, match), from.deeds);
      const spin = lastTurn ? rules.spin!(player.well, piece, lastTurn) : "none";
      return { match, deeds, plan: { piece, spin, hold: player !== asDealt } };
    })
  );
}
