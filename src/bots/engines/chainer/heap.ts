/** Loose fruit as bits. Each column is three numbers, and bit y of the three spells the kind of the cell at height y. */
import { FRUITS } from "../../../modes/parts/fruit_runs.ts";
import { stepAttack } from "../../../modes/parts/harvest_clearing.ts";
import { EMPTY, GREY, indexOf, type Well } from "../../../sim/well.ts";
import { bitLength, countBits, lowBits } from "../bits.ts";

export type Heap = Int32Array;

/** Kinds from 1 to this are fruit. The two above it have both high bits set, and never match. */
export const LAST_FRUIT = FRUITS.length;
const STONE = 6;
const UNBREAKABLE = 7;
const WIDEST = 16;

export interface Chain {
  steps: number;
  fruit: number;
  attack: number;
}

export function kindOf(code: number): number {
  return code === GREY ? STONE : FRUITS.indexOf(String.fromCharCode(code)) + 1 || UNBREAKABLE;
}

export function widthOf(heap: Heap): number {
  return heap.length / 3 | 0;
}

export function heightAt(heap: Heap, x: number): number {
  return bitLength(heap[3 * x] | heap[3 * x + 1] | heap[3 * x + 2]);
}

/** A bit for each cell of the column that is of this kind. There are none outside the well. */
export function cellsOfKind(heap: Heap, x: number, kind: number): number {
  if (x < 0 || 3 * x >= heap.length) return 0;
  return ~(heap[3 * x] ^ -(kind & 1) | heap[3 * x + 1] ^ -(kind >> 1 & 1) | heap[3 * x + 2] ^ -(kind >> 2));
}

export function stonesAt(heap: Heap, x: number): number {
  return cellsOfKind(heap, x, STONE);
}

export function pile(heap: Heap, x: number, kind: number): void {
  const y = heightAt(heap, x);
  heap[3 * x] |= (kind & 1) << y;
  heap[3 * x + 1] |= (kind >> 1 & 1) << y;
  heap[3 * x + 2] |= kind >> 2 << y;
}

export function heapOf(well: Well): Heap {
  const heap = new Int32Array(3 * well.width);
  for (let x = 0; x < well.width; x++) {
    for (let y = 0; y < well.height; y++) {
      const code = well.cells[indexOf(well, x, y, 0)];
      if (code !== EMPTY) pile(heap, x, kindOf(code));
    }
  }
  return heap;
}

/** The fruit in runs, by column, with a spare entry at each end. */
const marked = new Int32Array(WIDEST + 2);

function markRuns(heap: Heap): boolean {
  // The column to the left, and which of its cells match the one further left: level, from below and from above.
  let leftA = 0, leftB = 0, leftC = 0, wasLevel = 0, wasRising = 0, wasFalling = 0, any = 0;
  const width = widthOf(heap);
  for (let x = 0; x < width; x++) {
    const a = heap[3 * x], b = heap[3 * x + 1], c = heap[3 * x + 2], fruit = (a | b | c) & ~(b & c);
    const upright = fruit & ~(a ^ a >> 1 | b ^ b >> 1 | c ^ c >> 1);
    const level = fruit & ~(a ^ leftA | b ^ leftB | c ^ leftC);
    const rising = fruit & ~(a ^ leftA << 1 | b ^ leftB << 1 | c ^ leftC << 1);
    const falling = fruit & ~(a ^ leftA >> 1 | b ^ leftB >> 1 | c ^ leftC >> 1);
    const feet = upright & upright >> 1;
    const across = level & wasLevel, up = rising & wasRising << 1, down = falling & wasFalling >> 1;
    any |= marked[x + 1] = feet | feet << 1 | feet << 2 | across | up | down;
    if (across | up | down) {
      marked[x] |= across | up >> 1 | down << 1;
      marked[x - 1] |= across | up >> 2 | down << 2;
    }
    leftA = a, leftB = b, leftC = c, wasLevel = level, wasRising = rising, wasFalling = falling;
  }
  marked[width + 1] = 0;
  return any !== 0;
}

/** Removes what is marked and the stones beside it, and answers how many fruit that was. */
function burst(heap: Heap): number {
  let fruit = 0;
  for (let x = 0; x < widthOf(heap); x++) {
    const own = marked[x + 1];
    fruit += countBits(own);
    for (let gone = own | stonesAt(heap, x) & (own << 1 | own >> 1 | marked[x] | marked[x + 2]); gone !== 0;) {
      const beneath = lowBits(bitLength(gone) - 1);
      gone &= beneath;
      for (let i = 3 * x; i < 3 * x + 3; i++) heap[i] = heap[i] & beneath | heap[i] >> 1 & ~beneath;
    }
  }
  return fruit;
}

/** Plays out every burst. */
export function runChain(heap: Heap): Chain {
  const chain = { steps: 0, fruit: 0, attack: 0 };
  while (markRuns(heap)) {
    const fruit = burst(heap);
    chain.fruit += fruit;
    chain.attack += stepAttack(++chain.steps, fruit);
  }
  return chain;
}
