/** Finds fumens in any text. Nothing marks a fumen's end: pasting breaks one into lines, and words may follow it. */
import { BadInput } from "./bad_input.ts";

/** Of any version, so that an old one is refused as a fumen and not as something else. */
const ANY_START = /[vmd]\d{3}(@|%40)/i;
/** Only versions that exist, as an e-mail address can look like the start of a fumen. */
const START = /[vmd](09[05]|1[01][05])(?:@|%40)/i;
/** In characters, which is thousands of pages. */
const LONGEST_FUMEN = 20_000;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** In a field and the garbage row under it, by version. */
const FIELD_CELLS: Readonly<Record<string, number | undefined>> = { 115: 240, 110: 220 };
/** A run of cells says how they changed since the page before: from 0 to 16, with 8 for not at all. */
const CHANGE = { none: 8, most: 16 };

export interface FoundFumen {
  readonly version: string;
  /** All that follows its version, up to the next fumen. */
  readonly after: string;
}

export function mentionsFumen(text: string): boolean {
  return ANY_START.test(text);
}

/** One or more, in order. `most` spares the work on any further ones. */
export function findFumens(text: string, most: number): FoundFumen[] {
  const [, ...parts] = text.split(START, 1 + 2 * most);
  if (parts.length === 0) return [{ version: "", after: "" }];
  return parts.flatMap((version, i) => i % 2 === 0 ? [{ version, after: parts[i + 1] }] : []);
}

/** Each place in `data` at which a fumen could end. The decoder takes many a word for a page, so it cannot be asked. */
function possibleEnds(data: string, cells: number): Set<number> {
  const ends = new Set<number>();
  let at = 0, repeats = 0;
  const take = (digits: number): number =>
    [...data.slice(at, at += digits)].reduceRight((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);

  function skipField(): boolean {
    let covered = 0;
    while (covered < cells && at < data.length) {
      const run = take(2), change = Math.floor(run / cells), length = run % cells + 1;
      if (change > CHANGE.most) return false;
      if (change === CHANGE.none && length === cells) repeats = take(1);
      covered += length;
    }
    return covered === cells;
  }

  while (at < data.length) {
    if (repeats > 0) repeats--;
    else if (!skipField()) break;
    // Above the piece, its turn and its place are the flags, of which the fourth announces a comment.
    const hasComment = Math.floor(take(3) / (32 * cells)) & 8, commentLength = hasComment ? take(2) : 0;
    at += 5 * Math.ceil(commentLength / 4);
    if (repeats === 0) ends.add(at);
  }
  return ends;
}

/** The fumen alone: the most words in a row that make whole pages. */
export function bareFumen({ version, after }: FoundFumen): string {
  const cells = FIELD_CELLS[version];
  if (!cells) throw new BadInput("is of a version that cannot be read; allowed: v115, v110");
  // In an address, any character may have been escaped, as three.
  const plain = after.slice(0, 4 * LONGEST_FUMEN)
    .replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const words = plain.match(/^[a-z0-9+/?\s]*/i)![0].replaceAll("?", "").split(/\s+/), data = words.join("");
  const ends = possibleEnds(data, cells);
  let length = 0;
  const end = words.map((word) => length += word.length).findLast((wordEnd) => ends.has(wordEnd));
  if ((end ?? words[0].length) > LONGEST_FUMEN) {
    throw new BadInput(`is longer than the limit of ${LONGEST_FUMEN} characters`);
  }
  if (end === undefined) throw damagedFumen();
  return `v${version}@${data.slice(0, end)}`;
}

export function damagedFumen(): BadInput {
  return new BadInput("is cut short or damaged; copy it again, whole");
}
