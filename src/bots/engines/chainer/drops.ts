/** The ways to let a piece of loose fruit go. Only its column and orientation matter, not where it stops. */
import type { Dealt } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import { type Heap, heightAt, kindOf, pile } from "./heap.ts";

export interface Drop {
  readonly dealt: Dealt;
  readonly x: number;
  readonly orientation: number;
  /** Lowest first. */
  readonly fruit: readonly { readonly x: number; readonly kind: number }[];
}

export function dropsOf({ shapes, size }: Rules, dealt: Dealt): Drop[] {
  return shapes[dealt.shape].forms.flatMap(({ cells, min, max }, orientation) => {
    const rising = cells.map(([dx, dy], i) => ({ dx, dy, kind: kindOf(dealt.paint.charCodeAt(i)) }))
      .sort((a, b) => a.dy - b.dy);
    return Array.from({ length: size.width - (max[0] - min[0]) }, (_, left) => {
      const x = left - min[0];
      return { dealt, x, orientation, fruit: rising.map(({ dx, kind }) => ({ x: x + dx, kind })) };
    });
  });
}

/** Before anything bursts; undefined if a column has no room. */
export function heapAfter(before: Heap, { fruit }: Drop, height: number): Heap | undefined {
  const heap = before.slice();
  for (const { x, kind } of fruit) {
    if (heightAt(heap, x) >= height) return undefined;
    pile(heap, x, kind);
  }
  return heap;
}
