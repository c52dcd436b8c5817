/** What a heap of fruit is worth: mostly, the chain that one or two more fruit would set off. */
import { countBits } from "../bits.ts";
import { type Heap, heightAt, kindAt, LAST_FRUIT, pile, runChain, stonesAt, widthOf } from "./heap.ts";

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
const MOST_LACKING = 2;

let trial: Heap = new Int32Array();

/** The kinds next to a free cell, as bits: no other could make a run there. */
function kindsAround(heap: Heap, x: number, y: number): number {
  let kinds = 1 << kindAt(heap, x, y - 1);
  for (let dy = -1; dy <= 1; dy++) kinds |= 1 << kindAt(heap, x - 1, y + dy) | 1 << kindAt(heap, x + 1, y + dy);
  return kinds;
}

function bestLaid(heap: Heap, height: number, weights: ChainWeights, longest: number): number {
  if (trial.length !== heap.length) trial = heap.slice();
  let best = 0;
  for (let x = 0; x < widthOf(heap); x++) {
    const y = heightAt(heap, x);
    if (y >= height - ENTRY_ROWS) continue;
    const kinds = kindsAround(heap, x, y);
    for (let kind = 1; kind <= LAST_FRUIT; kind++) {
      if ((kinds >> kind & 1) === 0) continue;
      for (let i = 0; i < heap.length; i++) trial[i] = heap[i];
      for (let lacking = 1, steps = 0; lacking <= MOST_LACKING && steps === 0; lacking++) {
        pile(trial, x, kind);
        steps = runChain(trial).steps;
        best = Math.max(best, weights.laid * Math.min(steps, longest) + weights.lacking * lacking);
      }
    }
  }
  return best;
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
