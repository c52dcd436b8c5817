/**
 * A game that cannot be lost carries on from day to day. It is stored in chapters, each an ordinary recording that
 * begins with the board that the last one left, so that opening it never takes longer as it grows.
 */
import { boardSetupAt } from "../../record/position.ts";
import type { Player } from "../../sim/state.ts";
import { type History, type Saved, type SoFar, variantOf } from "../history.ts";
import { variantPlayed } from "./entry.ts";
import { startSession } from "./session.ts";
import { type Choice, type Dealer, newSetup, type RoundSetup } from "./setup.ts";

const CHAPTER_MS = 3_600_000;

/** A game from a given seed starts afresh, so that it is the same each time. */
export function isEndless({ givenSeed }: Dealer, { mode, options }: Choice): boolean {
  return givenSeed === undefined && Boolean(mode.rules(options).forgiving);
}

function nameOf(mode: string, variant: string, figure: keyof SoFar): string {
  return `endless ${mode} ${variant} ${figure}`;
}

/** Over all its chapters. */
export function endlessSoFar(history: History, mode: string, variant: string): SoFar {
  const [score, lines] = (["score", "lines"] as const).map((figure) => nameOf(mode, variant, figure))
    .map((name) => history.achievements(name).get(name) ?? 0);
  return { score, lines };
}

export function withEarlierChapters<T extends SoFar>({ details: { before } }: Saved, now: T): T {
  return before ? { ...now, score: before.score + now.score, lines: before.lines + now.lines } : now;
}

export function keepSoFar(history: History, setup: Saved, player: Player): void {
  const soFar = withEarlierChapters(setup, player);
  for (const figure of ["score", "lines"] as const) {
    history.raise(nameOf(setup.game.mode.id, variantPlayed(setup), figure), soFar[figure]);
  }
}

/** With an empty well, and the score that was reached. */
export function newChapter(dealer: Dealer, history: History, { mode, options }: Choice): Saved {
  const { game, details } = newSetup(dealer, { mode, options });
  return { game, details: { ...details, before: endlessSoFar(history, mode.id, variantOf(mode, options)) } };
}

function lastChapter(history: History, { mode, options }: Choice): Required<RoundSetup> | undefined {
  for (const { id } of history.games(mode, variantOf(mode, options)).filter(({ status }) => status === "playing")) {
    const saved = history.load(id);
    if (saved?.details.before) return { ...saved, continues: id };
  }
}

/** Where it was left. */
export function carriedOn(dealer: Dealer, history: History, choice: Choice): RoundSetup {
  const last = lastChapter(history, choice);
  if (last && last.game.until < CHAPTER_MS) return last;
  if (!last) return newChapter(dealer, history, choice);
  const { match } = startSession(last.game).timeline, left = boardSetupAt(last.game, match);
  keepSoFar(history, last, match.players[0]); // It has not been, if the game was killed.
  const { game, details } = newChapter(dealer, history, choice);
  return { game: { ...game, players: [{ ...game.players[0], ...left }] }, details, continues: last.continues };
}
