/** Playing on from a moment of a reviewed game, in the seat that was reviewed. */
import { LEVEL } from "../../modes/parts/options.ts";
import { newGame } from "../../record/game.ts";
import { boardSetupAt } from "../../record/position.ts";
import type { Match } from "../../sim/state.ts";
import type { Saved } from "../history.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Viewing } from "../rounds/viewing.ts";
import type { Shell } from "../screen.ts";

/** Of the bot that stands in for a rival who was a person. */
const RIVAL_STRENGTH = 3;

/** A new game from the seat's board and the pieces in view; in versus, against a bot on one rival's board. */
function copyOf(shell: Shell, { game, details }: Saved, match: Match, seat: number): Saved {
  const rival = match.players.findIndex(({ outcome }, other) => other !== seat && !outcome);
  const seats = game.rules.versus ? [seat, rival] : [seat];
  const options = { ...game.options, level: Math.min(LEVEL.max, match.players[seat].level) };
  const evenOptions = game.rules.versus ? { ...options, leftLevel: 0, rightLevel: 0 } : options;
  const copy = newGame(game.mode, evenOptions, shell.newSeed(), seats.map((one) => boardSetupAt(game, match, one)));
  const bots = game.rules.versus ? [0, details.bots?.[rival] || RIVAL_STRENGTH] : undefined;
  return positionSetup(copy, shell.settings, { bots });
}

/** The game itself goes on only where it was played here, and the seat is a person's. */
export function retry(shell: Shell, saved: Saved, { playback, seats, takeOver }: Viewing, seat: number): void {
  const { match } = playback.timeline;
  if (match.status !== "playing") shell.notify(shell.say("replay-over"));
  else if (takeOver && seats[seat].person) takeOver();
  else shell.play(copyOf(shell, saved, match, seat), true);
}
