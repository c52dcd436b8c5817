/** A mode's guide as pictures. The mode's own rules play it, in a low well, so the pictures cannot be wrong. */
import { defaultOptions, type Mode } from "../../modes/mode.ts";
import { readBoard } from "../../record/board_text.ts";
import { type Game, newGame } from "../../record/game.ts";
import type { Say } from "../../text/say.ts";
import type { Look, Show } from "../../view/show.ts";
import { showOf } from "../rounds/moment_show.ts";
import { seatsOf } from "../rounds/seats.ts";
import { momentOf, startSession } from "../rounds/session.ts";

const CLEAR_MS = 200;
/** Before the drop, with the clear on show, and after it, when a chain has its second step on show. */
const MOMENTS_MS = [0, 150, CLEAR_MS + 150];

function guideGame(mode: Mode): Game {
  const { board, piece } = mode.guide, game = newGame(mode, defaultOptions(mode), 0);
  const height = game.rules.size.depth > 1 ? 6 : 9, size = { ...game.rules.size, height };
  const rules = { ...game.rules, size, visibleHeight: height, clearMs: CLEAR_MS, garbageOwed: undefined };
  const rivals = rules.versus ? [{ board: readBoard(size, board.slice(0, -2)) }] : [];
  const players = [{ board: readBoard(size, board), queue: [piece] }, ...rivals];
  return { ...game, rules, players, inputs: [{ ms: 1, seat: 0, action: "hard", down: true }] };
}

export function guideFrames(say: Say, mode: Mode, look: Look): Show[] {
  const game = guideGame(mode);
  return MOMENTS_MS.map((until) => {
    const moment = momentOf(startSession({ ...game, until })), { match } = moment;
    match.players.forEach((player, seat) => player.piece = until === 0 && seat === 0 ? player.piece : null);
    return showOf(moment, seatsOf(say, { game, details: {} }, match), { ...look, landingOutline: true });
  });
}
