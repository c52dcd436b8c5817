/** One kind of abuse. Each case follows from its seed alone, so a failure can be run again by itself. */
export interface Part<Case = unknown> {
  /** How many cases to run beside this many random games. */
  cases(games: number): number;
  draw(seed: number): Case | Promise<Case>;
  /** Throws if anything is wrong. Answers with words for what happened, which are counted for the summary. */
  check(drawn: Case): readonly string[] | Promise<readonly string[]>;
  /** The most that one case may take: time on the processor, and how far it may raise the process's peak memory. */
  readonly caps?: { readonly ms: number; readonly mebibytes: number };
}
