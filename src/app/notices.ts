/** Messages that show one at a time, each for long enough to be read. */

export interface Notices {
  /** A warning waits its turn. Anything else is news, which later news replaces. */
  add(words: string, warning: boolean, nowMs: number): void;
  /** Answers whether the one on show changed. */
  advance(nowMs: number): boolean;
  wakeMs(): number;
  current(): string | undefined;
}

const MOST_WAITING = 5;

/** A character of Japanese, Korean or Chinese takes about as long to read as three letters. */
function lettersIn(words: string): number {
  return words.length + 2 * (words.match(/[\u3040-\u9fff\uac00-\ud7a3]/g)?.length ?? 0);
}

export function createNotices(): Notices {
  let queue: { words: string; warning: boolean }[] = [], sinceMs = 0;
  const wakeMs = (): number => queue.length > 0 ? sinceMs + 1200 + 45 * lettersIn(queue[0].words) : Infinity;
  return {
    add(words, warning, nowMs): void {
      queue = queue.filter((notice) => notice.warning);
      if (queue.length === 0) sinceMs = nowMs;
      if (queue.length < MOST_WAITING) queue.push({ words, warning });
    },
    advance(nowMs): boolean {
      if (nowMs < wakeMs()) return false;
      queue.shift();
      sinceMs = nowMs;
      return true;
    },
    wakeMs,
    current: () => queue[0]?.words,
  };
}
