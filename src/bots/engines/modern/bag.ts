/** What may follow the previews, as a player who counts the bag can tell. */
import { createRandom, shuffled } from "../../../sim/random.ts";
import type { Rules } from "../../../sim/rules.ts";

/** What is left of the last bag, if `inView` began `used` pieces into one; undefined if it cannot have. */
function leftAfter(bag: readonly string[], used: number, inView: readonly string[]): string[] | undefined {
  let left = [...bag];
  for (const name of inView) {
    if (!left.includes(name)) return undefined;
    left.splice(left.indexOf(name), 1);
    if (++used % bag.length === 0) left = [...bag];
  }
  return used < bag.length ? undefined : left;
}

/**
 * `count` guesses at the next `length` pieces, always the same for the same question. `left` is what follows the
 * pieces in view, to the end of some bag. Only what is left of their own bag is used, and not its order. Where `left` is
 * not told, the bag may have begun anywhere that agrees with the pieces in view.
 */
export function guessFutures(
  deal: Rules["deal"],
  inView: readonly string[],
  left: readonly string[] | undefined,
  count: number,
  length: number,
): string[][] {
  const random = createRandom(0, 0), nextBag = (): string[] => deal(random).map(({ name }) => name), bag = nextBag();
  const lefts = left
    ? [left.slice(0, left.length % bag.length).sort()]
    : bag.map((_, used) => leftAfter(bag, used, inView)).filter((one) => one !== undefined);
  return Array.from({ length: count }, (_, i) => {
    const future = shuffled(random, lefts[i % lefts.length] ?? []);
    while (future.length < length) future.push(...nextBag());
    return future.slice(0, length);
  });
}
