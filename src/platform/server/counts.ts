/** Counts by key. */

export interface Counts<Key> {
  of(key: Key): number;
  /** Answers with the new count. */
  add(key: Key, amount?: number): number;
}

/** With `periodMs`, every count starts again from nothing that often. */
export function createCounts<Key>(periodMs = Infinity): Counts<Key> {
  const counts = new Map<Key, number>();
  let sinceMs = performance.now();

  function of(key: Key): number {
    if (performance.now() - sinceMs >= periodMs) {
      counts.clear();
      sinceMs = performance.now();
    }
    return counts.get(key) ?? 0;
  }

  return {
    of,
    add(key, amount = 1): number {
      const count = of(key) + amount;
      if (count === 0) counts.delete(key);
      else counts.set(key, count);
      return count;
    },
  };
}
