/** A mode's guide as pictures. The mode's own rules play it, in a low well, so the pictures cannot be wrong. */
import { defaultOptions, type Mode } from "../../modes/mode.ts";
import { readBoard } from "../../record/board_text.ts";
import { type Game, newGame } from "../../record/game.ts";
import { runGame } from "../../match/run.ts";
import type { Look, Show } from "../../view/show.ts";
import { defaultSeats, showOf } from "../game/showing.ts";

const CLEAR_MS = 200;
/** Before the drop, with the clear on show, and after it. */
const MOMENTS_MS = [0, 150, CLEAR_MS + 1];

function guideGame(mode: Mode): Game {
  const { board, piece } = mode.guide, game = newGame(mode, defaultOptions(mode), 0);
  const height = game.rules.size.depth > 1 ? 6 : 9, size = { ...game.rules.size, height };
  const rules = { ...game.rules, size, visibleHeight: height, clearMs: CLEAR_MS, garbageOwed: undefined };
  const players = [{ board: readBoard(size, board), queue: [piece] }, { board: readBoard(size, board.slice(0, -2)) }];
  return { ...game, rules, players, inputs: [{ ms: 1, seat: 0, action: "hard", down: true }] };
}

export function guideFrames(mode: Mode, look: Look): Show[] {
  const game = guideGame(mode);
  return MOMENTS_MS.map((until) => {
    const match = runGame({ ...game, until });
    match.players.forEach((player, seat) => player.piece = until === 0 && seat === 0 ? player.piece : null);
    const seats = defaultSeats({ match });
    return showOf({ game, match, clockMs: until, recent: [] }, seats, [], { ...look, landingOutline: true });
  });
}
