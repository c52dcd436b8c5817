/** What a heap of fruit is worth: mostly, the chain that one or two more fruit would set off. */
import { countBits } from "../bits.ts";
import { cellsOfKind, type Heap, heightAt, LAST_FRUIT, pile, runChain, stonesAt, widthOf } from "./heap.ts";

export interface ChainWeights {
  /** For each step of the best chain that is laid, and for each fruit that it lacks. */
  readonly laid: number;
  readonly lacking: number;
  /** For each step of a chain that is set off and is long enough. */
  readonly fired: number;
  /** For each fruit that bursts in any other. */
  readonly burst: number;
  /** For each waiting row that is cancelled. */
  readonly cancelled: number;
  /** The percentage of all that which is left if it comes one piece later. */
  readonly later: number;
  readonly stones: number;
  /** Squared: the steps between columns, and how far each reaches into the top rows. */
  readonly steps: number;
  readonly crowding: number;
}

/** The top rows, which a heap is to stay out of. */
const CROWDED_ROWS = 6;
/** Pieces appear and turn in these. */
const ENTRY_ROWS = 3;

let trial: Heap = new Int32Array();

/** How many of one kind, dropped on column `x` of height `y`, make a run: 1, 2, or 0 if two do not. */
function lackingAt(heap: Heap, kind: number, x: number, y: number): number {
  const left = cellsOfKind(heap, x - 1, kind), right = cellsOfKind(heap, x + 1, kind);
  const farLeft = cellsOfKind(heap, x - 2, kind), farRight = cellsOfKind(heap, x + 2, kind);
  const level = farLeft & left | left & right | right & farRight;
  const rising = farLeft << 2 & left << 1 | left << 1 & right >> 1 | right >> 1 & farRight >> 2;
  const falling = farLeft >> 2 & left >> 1 | left >> 1 & right << 1 | right << 1 & farRight << 2;
  const own = cellsOfKind(heap, x, kind), across = level | rising | falling;
  if ((across | own << 1 & own << 2) >> y & 1) return 1;
  return (across >> 1 | own << 1) >> y & 1 ? 2 : 0;
}

function bestLaid(
  heap: Heap,
  height: number,
  weights: Pick<ChainWeights, "laid" | "lacking">,
  longest: number,
): number {
  if (trial.length !== heap.length) trial = heap.slice();
  let best = 0;
  for (let x = 0; x < widthOf(heap); x++) {
    const y = heightAt(heap, x);
    if (y >= height - ENTRY_ROWS) continue;
    for (let kind = 1; kind <= LAST_FRUIT; kind++) {
      const lacking = lackingAt(heap, kind, x, y);
      if (lacking === 0) continue;
      for (let i = 0; i < heap.length; i++) trial[i] = heap[i];
      for (let i = 0; i < lacking; i++) pile(trial, x, kind);
      best = Math.max(best, weights.laid * Math.min(runChain(trial).steps, longest) + weights.lacking * lacking);
    }
  }
  return best;
}

/** The steps of the longest chain that one or two more fruit would set off. */
export function longestLaid(heap: Heap, height: number): number {
  return bestLaid(heap, height, { laid: 1, lacking: 0 }, Infinity);
}

/** `height` is the well's. A chain is worth no more for being over `longest` steps. */
export function judgeHeap(heap: Heap, height: number, weights: ChainWeights, longest: number): number {
  const width = widthOf(heap);
  let value = weights.laid === 0 ? 0 : bestLaid(heap, height, weights, longest);
  for (let x = 0; x < width; x++) {
    const top = heightAt(heap, x), crowding = Math.max(0, top - (height - CROWDED_ROWS));
    const underEntry = Math.abs(x - (width >> 1)) <= 1;
    value += weights.crowding * crowding * crowding * (underEntry ? 2 : 1) +
      weights.stones * countBits(stonesAt(heap, x));
    if (x > 0) value += weights.steps * (top - heightAt(heap, x - 1)) ** 2;
  }
  return value;
}
