/** From what a placement gave away to its grade, and from all of them to an accuracy. */

export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type MoveGrade = typeof GRADES[number];

/** The least loss that earns each grade. A loss of 1 is about one covered gap. */
export const LEAST_LOSS: Readonly<Record<MoveGrade, number>> = {
  best: 0,
  good: 0.05,
  inaccuracy: 0.3,
  mistake: 0.55,
  blunder: 1.5,
};

/** The most that is lost by passing up points or attack, so long as the board stays as sound. */
export const MOST_FOR_STYLE = 0.4;

export function gradeOf(loss: number): MoveGrade {
  return GRADES.findLast((grade) => loss >= LEAST_LOSS[grade])!;
}

export function isAtLeast(grade: MoveGrade, least: MoveGrade): boolean {
  return GRADES.indexOf(grade) >= GRADES.indexOf(least);
}

/** From 0 to 100, to one decimal place. Each placement scores half as much for every 0.4 that it loses. */
export function accuracyOf(moves: readonly { readonly loss: number }[]): number {
  if (moves.length === 0) return 100;
  return Math.round(1000 * moves.reduce((sum, { loss }) => sum + 0.5 ** (loss / 0.4), 0) / moves.length) / 10;
}

/** From 100 for a clean, low stack, down toward 0. A well of very many columns can bear more harm. */
export function standingOf(harm: number, columns: number): number {
  return Math.round(100 * 0.5 ** (harm / Math.max(5, columns / 4)));
}
