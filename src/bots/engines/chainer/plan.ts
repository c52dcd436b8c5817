/** The method for loose fruit: a beam search through the previews and the hold, that lays a chain and then fires it. */
import { fits, landed, pieceAt } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Effort, Plan } from "../../bot.ts";
import { findRoute } from "../../driving/route.ts";
import type { Question, Search } from "../question.ts";
import { type Drop, dropsOf, heapAfter } from "./drops.ts";
import { type Chain, type Heap, heapOf, runChain } from "./heap.ts";
import { type ChainWeights, judgeHeap } from "./judge.ts";

/** Pieces placed along one line of play. The last preview then still serves, as what the hold brings in. */
const DEEPEST = 3;

/** Where one line of play has got to. A piece is the list of its drops. */
interface Line {
  readonly heap: Heap;
  readonly queue: readonly Drop[][];
  readonly hold?: Drop[];
  readonly incomingRows: number;
  /** What its bursts were worth; and that with what its heap is. */
  readonly gained: number;
  readonly value: number;
  readonly first?: Plan;
}

/** The chain that is worth firing: 2 steps for the weakest bots, up to 8. */
function stepsWanted({ previews, breadth }: Effort): number {
  return 1 + breadth + Math.min(previews, 2);
}

/** Undefined if the keys cannot take the piece there. */
function planOf(rules: Rules, question: Question, { dealt, x, orientation }: Drop, hold: boolean): Plan | undefined {
  const { well } = question, shape = rules.shapes[dealt.shape];
  const from = hold ? rules.place(well, shape, dealt.paint, 0) : question.piece;
  if (!from || !fits(well, from)) return undefined;
  const top = pieceAt(shape, dealt.paint, [x, well.height - 1 - shape.forms[orientation].max[1], 0], orientation);
  if (!fits(well, top)) return undefined;
  const plan: Plan = { piece: landed(well, top), spin: "none", hold };
  return findRoute(rules, well, from, plan) && plan;
}

export function* planChain(rules: Rules, question: Question, weights: ChainWeights): Search {
  const { well, piece, previews, hold, mayHold, incomingRows, effort } = question, wanted = stepsWanted(effort);

  const worthOf = ({ steps, fruit }: Chain, cancelled: number): number =>
    (steps >= wanted ? weights.fired * steps : 0) + weights.burst * fruit + weights.cancelled * cancelled;

  /** Every way on from the line, each with the drop and the hold that led to it. */
  function follow(line: Line, depth: number): (Line & { drop: Drop; held: boolean })[] {
    const [current, ...rest] = line.queue, ways = [{ drops: current, queue: rest, hold: line.hold, held: false }];
    if (current && (mayHold || depth > 0)) {
      ways.push({ drops: line.hold ?? rest[0], queue: line.hold ? rest : rest.slice(1), hold: current, held: true });
    }
    const onward = [], discount = (weights.later / 100) ** depth;
    for (const { drops = [], queue, hold, held } of ways) {
      for (const drop of drops) {
        const heap = heapAfter(line.heap, drop, well.height);
        if (!heap) continue;
        const chain = runChain(heap), cancelled = Math.min(chain.attack, line.incomingRows);
        const gained = line.gained + discount * worthOf(chain, cancelled), incomingRows = line.incomingRows - cancelled;
        const value = gained + judgeHeap(heap, well.height, weights, 2 * wanted - 2);
        onward.push({ heap, queue, hold, incomingRows, gained, value, first: line.first, drop, held });
      }
    }
    return onward;
  }

  const byValue = (a: Line, b: Line): number => b.value - a.value;
  const queue = [piece, ...previews].map((dealt) => dropsOf(rules, dealt));
  const start = {
    heap: heapOf(well),
    queue,
    hold: hold ? dropsOf(rules, hold) : undefined,
    incomingRows,
    gained: 0,
    value: 0,
  };
  let beam: Line[] = [];
  for (const line of follow(start, 0).sort(byValue)) {
    const first = planOf(rules, question, line.drop, line.held);
    if (first && beam.push({ ...line, first }) === effort.overlooked + effort.breadth) break;
  }
  beam = beam.slice(-effort.breadth);
  for (let depth = 1; depth < Math.min(DEEPEST, queue.length); depth++) {
    yield;
    const next = beam.flatMap((line) => follow(line, depth));
    if (next.length > 0) beam = next.sort(byValue).slice(0, effort.breadth);
  }
  return beam[0]?.first;
}
