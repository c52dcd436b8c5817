/** Random game files for any mode. It imports nothing from src: a mode is passed in and says what it allows. */
import * as fc from "fast-check";
import type { Entry, GameFile, Seat, Values } from "./game_file.ts";
import type { WellSize } from "./invariants.ts";

type Declared = { readonly min: number; readonly max: number } | { readonly choices: readonly Values[string][] };

interface Allowed {
  readonly size: WellSize;
  readonly visibleHeight: number;
  readonly versus?: boolean;
  readonly actions: readonly string[];
  readonly shapes: object;
  readonly fruits: string;
}

export interface ModeUnderTest {
  readonly id: string;
  readonly options: Readonly<Record<string, Declared>>;
  rules(options: Values): Allowed;
}

export interface GameWishes {
  /** Options to fix; the rest are drawn. */
  readonly options?: Values;
  /** The most inputs for one player. They come about 50 ms apart. */
  readonly inputs?: number;
  /** The mode's fewest, if that is more. */
  readonly seats?: number;
}

const HANDLING: fc.Arbitrary<Values> = fc.record({
  das: fc.integer({ min: 0, max: 200 }),
  arr: fc.constantFrom(0, 1, 10, 33),
  softFactor: fc.constantFrom<number | string>(1, 20, 1000, "instant"),
  dasCut: fc.constantFrom(0, 17, 100),
  initialTurn: fc.boolean(),
  initialHold: fc.boolean(),
  softGuard: fc.boolean(),
  hardGuard: fc.constantFrom(0, 100),
}, { requiredKeys: [] });

export function randomOptions(mode: ModeUnderTest): fc.Arbitrary<Values> {
  const values = Object.entries(mode.options).map(([name, option]) => {
    // Goals run to a million, and only small ones are ever reached.
    if ("min" in option) return [name, fc.integer({ min: option.min, max: Math.min(option.max, 30) })];
    return [name, fc.constantFrom(...option.choices)];
  });
  return fc.record(Object.fromEntries(values)) as fc.Arbitrary<Values>;
}

/** Presses, releases and taps, often several in one tick. */
export function randomInputs(actions: readonly string[], most: number): fc.Arbitrary<Entry[]> {
  const input = fc.tuple(
    fc.constantFrom(0, 0, 1, 7, 33, 100, 200),
    fc.constantFrom("", "", "+", "-"),
    fc.constantFrom(...actions),
  );
  return fc.array(input, { maxLength: most, size: "max" }).map((inputs) => {
    let ms = 0;
    return inputs.map(([waitMs, sign, action]) => [ms += waitMs, sign + action]);
  });
}

/** Random keys hardly ever fill a row, so boards come with full and nearly full ones: clears and garbage follow. */
function randomBoard({ size: { width, depth }, visibleHeight, fruits }: Allowed): fc.Arbitrary<string[]> {
  const count = width * depth;
  const layer = fc.tuple(
    fc.array(fc.constantFrom("#", ...fruits), { minLength: count, maxLength: count }),
    fc.array(fc.nat(count - 1), { maxLength: 3 }),
  ).map(([letters, gaps]) => {
    const text = letters.map((letter, i) => gaps.includes(i) ? "." : letter).join("");
    return text.match(new RegExp(`.{${width}}`, "g"))!.join("/");
  });
  return fc.array(layer, { maxLength: Math.min(12, visibleHeight - 4), size: "max" });
}

function randomSeat(allowed: Allowed, inputs: number): fc.Arbitrary<Seat> {
  return fc.record({
    board: randomBoard(allowed),
    queue: fc.array(fc.constantFrom(...Object.keys(allowed.shapes)), { maxLength: 2 }),
    handling: HANDLING,
    inputs: randomInputs(allowed.actions, inputs),
  });
}

export function randomGame(
  mode: ModeUnderTest,
  { options: fixed, inputs = 120, seats: wished = 1 }: GameWishes = {},
): fc.Arbitrary<GameFile> {
  return randomOptions(mode).chain((drawn) => {
    const options = { ...drawn, ...fixed }, allowed = mode.rules(options);
    const count = Math.max(wished, allowed.versus ? 2 : 1);
    const aims = allowed.versus && count > 2 ? ["aimInTurn", "aimAttacker", "aimLeader"] : [];
    const seat = randomSeat({ ...allowed, actions: [...allowed.actions, ...aims] }, inputs);
    const seats = fc.array(seat, { minLength: count, maxLength: count });
    return fc.tuple(fc.maxSafeNat(), seats).map(([seed, players]) => {
      const lastMs = Math.max(...players.map((seat) => seat.inputs?.at(-1)?.[0] ?? 0));
      return { mode: mode.id, seed, options, players, until: lastMs + 1000 };
    });
  });
}
