/**
 * The outlook for Can. A star leaves gaps almost wherever it lands, so some layers must be given up for others to
 * clear. Each layer is worth its chance of being filled, which every awkward cell in it and all the air beneath it
 * lessen. A layer that is lost costs no more, so that is where the next stars go.
 */
import { bitLength } from "../bits.ts";
import type { Columns, Footprint } from "./columns.ts";
import type { Outlook, Site } from "./outlook.ts";
import { shortlist } from "./shortlist.ts";
import { slidSpots } from "./slides.ts";
import type { Spot } from "./stamps.ts";

/** How an empty cell is hemmed in, within its layer. A lane has two opposite sides filled, and a corner two others. */
const HEMS = ["Free", "Edge", "Corner", "Lane", "Nook", "Pit"] as const;
/** It is on top of its column, higher up, or under a roof. */
const FOOTINGS = ["ground", "air", "roofed"] as const;
/** A socket is a pit with a level rim, which seats a star. A roofed cell with no way in counts as a pit. */
const KINDS = [
  ...FOOTINGS.flatMap((footing) => HEMS.map((hem) => `${footing}${hem}` as const)),
  "socket",
  "filled",
] as const;
const AIR = HEMS.length, ROOFED = 2 * AIR, SOCKET = 3 * AIR, SHUT = SOCKET - 1, FILLED = SOCKET + 1;
/** By the filled sides as bits: left, right, back and front. */
const HEM_OF = Uint8Array.of(0, 1, 1, 3, 1, 2, 2, 4, 1, 2, 2, 4, 3, 4, 4, 5);

/** A cell of each kind takes so many parts in `WHOLE` off its layer's chance. A cleared layer is worth `WHOLE`. */
export interface ProspectWeights extends Readonly<Record<Exclude<typeof KINDS[number], "filled">, number>> {
  /** Taken off any layer that is not full, or the bot would put off the last brick for ever. */
  readonly unfinished: number;
  /** What each cell that is open to the sky takes off the chances of all the layers above. */
  readonly delay: number;
  /** For the height at which a brick locks. */
  readonly landing: number;
  /** For each cell under a roof, each filled side of one that is not, and each of the first few sockets. */
  readonly gaps: number;
  readonly sides: number;
  readonly sockets: number;
}

const WHOLE = 10_000;
const USEFUL_SOCKETS = 3;
/**
 * For the square of how far a brick rests over the stack's mean height, beyond a layer. It is kept from tuning, which
 * would park bricks on towers: no player would follow such a hint.
 */
const PERCH = -300, FREE_PERCH = 1;
/** How many spots are judged in full. A star has fewer, so none of its is passed over for lying high. */
const JUDGED_NOW = 160, JUDGED_NEXT = 72;
const WALL = -1;

/** The stack, cell by cell and layer by layer. */
interface Ledger {
  readonly footprint: Footprint;
  readonly stack: Columns;
  readonly top: number;
  /** 32 to a column. */
  readonly kinds: Uint8Array;
  /** For each layer, the sum of its cells' weights and how many are open to the sky. Then the two sums below. */
  readonly sums: Int32Array;
}

const SKY = 32, BLEMISHES = 64, SOCKETS = 65;

/** By kind of cell. */
interface Tariff {
  readonly risk: Int32Array;
  readonly sky: Int32Array;
  readonly blemish: Int32Array;
}

function tariffOf(weights: ProspectWeights): Tariff {
  const sides = [0, 1, 2, 2, 3, 4], isOpen = (kind: number): boolean => kind < ROOFED || kind === SOCKET;
  return {
    risk: Int32Array.from(KINDS, (name) => name === "filled" ? 0 : weights[name]),
    sky: Int32Array.from(KINDS, (_, kind) => Number(isOpen(kind))),
    blemish: Int32Array.from(KINDS, (_, kind) => {
      if (kind === FILLED) return 0;
      return isOpen(kind) ? weights.sides * (kind === SOCKET ? 4 : sides[kind % AIR]) : weights.gaps;
    }),
  };
}

/** Adds to `sums` what has changed in a column, from layer `from` up to `to`. With `keeps`, the ledger learns of it. */
function review(
  { footprint: { width, columns }, stack, kinds }: Ledger,
  { risk, sky, blemish }: Tariff,
  sums: Int32Array,
  column: number,
  from: number,
  to: number,
  keeps: boolean,
): void {
  const x = column % width, cells = stack[column], height = bitLength(cells);
  const left = x > 0 ? stack[column - 1] : WALL, right = x < width - 1 ? stack[column + 1] : WALL;
  const back = column >= width ? stack[column - width] : WALL,
    front = column + width < columns ? stack[column + width] : WALL;
  for (let y = from; y < to; y++) {
    let kind = FILLED;
    if ((cells >> y & 1) === 0) {
      const l = left >> y, r = right >> y, b = back >> y, f = front >> y;
      kind = HEM_OF[l & 1 | (r & 1) << 1 | (b & 1) << 2 | (f & 1) << 3];
      if (y > height) kind += AIR;
      else if (y < height) kind = l !== 0 && r !== 0 && b !== 0 && f !== 0 ? SHUT : kind + ROOFED;
      else if (l === 1 && r === 1 && b === 1 && f === 1) kind = SOCKET;
    }
    const was = kinds[column * 32 + y];
    if (kind === was) continue;
    sums[y] += risk[kind] - risk[was];
    sums[SKY + y] += sky[kind] - sky[was];
    sums[BLEMISHES] += blemish[kind] - blemish[was];
    sums[SOCKETS] += Number(kind === SOCKET) - Number(was === SOCKET);
    if (keeps) kinds[column * 32 + y] = kind;
  }
}

function ledgerOf({ footprint, stack, ceiling }: Site, tariff: Tariff): Ledger {
  const kinds = new Uint8Array(footprint.columns * 32).fill(FILLED), sums = new Int32Array(SOCKETS + 1);
  const ledger = { footprint, stack: stack.slice(), top: ceiling, kinds, sums };
  for (let column = 0; column < footprint.columns; column++) review(ledger, tariff, sums, column, 0, ceiling, true);
  return ledger;
}

/** Close to e to the power of -parts / WHOLE. `Math.exp` may round differently elsewhere. */
function chanceAfter(parts: number): number {
  const root = 1 / (1 + parts / (8 * WHOLE)), square = root * root, fourth = square * square;
  return fourth * fourth;
}

function valueOfSums(sums: Int32Array, top: number, weights: ProspectWeights): number {
  let chances = 0;
  for (let y = 0, delay = 0; y < top; y++) {
    chances += sums[y] === 0 ? 1 : chanceAfter(weights.unfinished + sums[y] + delay);
    delay += weights.delay * sums[SKY + y];
  }
  return WHOLE * chances + sums[BLEMISHES] + weights.sockets * Math.min(USEFUL_SOCKETS, sums[SOCKETS]);
}

function toggle(stack: Columns, { stamp: { cells }, column, y }: Spot): void {
  for (let i = 0; i < cells.length; i++) stack[column + cells[i].column] ^= 1 << y + cells[i].y;
}

const changed = new Int32Array(SOCKETS + 1);

/** Only the cells round the brick are looked at again. A layer that it fills is left standing, as a certainty. */
function valueAfter(ledger: Ledger, tariff: Tariff, weights: ProspectWeights, spot: Spot): number {
  const { footprint: { width, depth }, stack, top } = ledger, { stamp, column, y } = spot;
  let from = y;
  for (const cell of stamp.cells) from = Math.min(from, bitLength(stack[column + cell.column]));
  from = Math.max(0, from - 1);
  const to = Math.min(top, y + stamp.height + 1), cornerX = column % width, cornerZ = (column - cornerX) / width;
  changed.set(ledger.sums);
  toggle(stack, spot);
  for (let z = Math.max(0, cornerZ - 1); z <= Math.min(depth - 1, cornerZ + stamp.depth); z++) {
    const overlap = z < cornerZ || z === cornerZ + stamp.depth ? 0 : 1;
    for (let x = Math.max(0, cornerX - overlap); x < Math.min(width, cornerX + stamp.width + overlap); x++) {
      review(ledger, tariff, changed, z * width + x, from, to, false);
    }
  }
  toggle(stack, spot);
  return valueOfSums(changed, top, weights);
}

function meanHeight({ stack }: Site): number {
  return stack.reduce((sum, cells) => sum + bitLength(cells), 0) / stack.length;
}

export function prospectOutlook(weights: ProspectWeights): Outlook {
  const tariff = tariffOf(weights);
  function worthOfLanding({ y, stamp }: Spot, level: number): number {
    const perch = Math.max(0, y - level - FREE_PERCH);
    return weights.landing * (y + stamp.height / 2) + PERCH * perch * perch;
  }
  return {
    spotsNow: (site, stamps) => shortlist(site, slidSpots(site, stamps), JUDGED_NOW),
    spotsNext: (site, stamps) => shortlist(site, slidSpots(site, stamps), JUDGED_NEXT),
    worthOf(site, spot, cleared): number {
      // A clear lets an empty layer in at the top, whose walls are not to count against it.
      const { width, depth, columns } = site.footprint, walls = 2 * (width + depth) * weights.sides;
      return worthOfLanding(spot, meanHeight(site)) + (WHOLE - walls) * cleared / columns;
    },
    valuesOf(site, spots): number[] {
      const ledger = ledgerOf(site, tariff), level = meanHeight(site);
      return spots.map((spot) => worthOfLanding(spot, level) + valueAfter(ledger, tariff, weights, spot));
    },
  };
}
