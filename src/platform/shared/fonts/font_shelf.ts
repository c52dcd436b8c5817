/** Which font draws a character. Each file is read when a character is first looked for in it. */
import type { FontFamily, FontFile } from "./families.ts";
import { openTypeface, type Typeface } from "./typeface.ts";

export type ReadFont = (file: FontFile) => Promise<Uint8Array>;

export interface FontShelf {
  /** The first that has all of `grapheme`, or null if none has, or else a way to load the next that may. */
  find(grapheme: string, families: readonly FontFamily[]): Typeface | null | (() => Promise<void>);
}

/** More than any language piles on one letter. A taller pile would reach into other lines. */
const MOST_MARKS = 4;

const indexes = new Map<FontFamily, Map<number, FontFile[]>>();

function indexOf({ files }: FontFamily): Map<number, FontFile[]> {
  const index = new Map<number, FontFile[]>();
  // As in CSS, the last that lists a character is the first to try.
  for (const file of files.toReversed()) {
    const alone = [file];
    for (const range of file.ranges.split(",")) {
      const [first, last = first] = range.slice("U+".length).split("-").map((hex) => parseInt(hex, 16));
      for (let code = first; code <= last; code++) index.set(code, index.get(code)?.concat(file) ?? alone);
    }
  }
  return index;
}

function filesListing(family: FontFamily, code: number): FontFile[] {
  if (!indexes.has(family)) indexes.set(family, indexOf(family));
  return indexes.get(family)!.get(code) ?? [];
}

export function createFontShelf(read: ReadFont): FontShelf {
  const opened = new Map<FontFile, Typeface | null>(), loads = new Map<FontFile, Promise<void>>();

  function load(file: FontFile, weight: number): Promise<void> {
    const open = async (): Promise<Typeface> => await openTypeface(await read(file), weight);
    if (!loads.has(file)) loads.set(file, open().catch(() => null).then((face) => void opened.set(file, face)));
    return loads.get(file)!;
  }

  return {
    find(grapheme, families): ReturnType<FontShelf["find"]> {
      const codes = Array.from(grapheme.replace(/\p{Default_Ignorable_Code_Point}/gu, ""), (c) => c.codePointAt(0)!);
      if (codes.length > 1 + MOST_MARKS) return null;
      for (const family of families) {
        for (const file of filesListing(family, codes[0])) {
          const face = opened.get(file);
          if (face === undefined) return () => load(file, family.weight);
          if (face && codes.every(face.has)) return face;
        }
      }
      return null;
    },
  };
}
