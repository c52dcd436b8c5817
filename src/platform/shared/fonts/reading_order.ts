/** The order in which a line's characters stand, where some of them are read from right to left. */
import bidiFactory, { type Bidi } from "bidi-js";

export interface DirectedGrapheme {
  readonly grapheme: string;
  readonly isRightToLeft: boolean;
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
// The package's types say that it has a default export, and its code is that export itself.
const bidi: Bidi = (bidiFactory as unknown as () => Bidi)();

/** From left to right, with brackets turned to face their way. */
export function standingOrder(graphemes: readonly string[]): DirectedGrapheme[] {
  if (!RIGHT_TO_LEFT.test(graphemes.join(""))) return graphemes.map((grapheme) => ({ grapheme, isRightToLeft: false }));
  // The library counts in UTF-16 units, so each character is stood for by one.
  const units = graphemes.map((one) => one.codePointAt(0)! <= 0xffff ? one[0] : /\p{L}/u.test(one) ? "a" : "*");
  // Every interface is read from the left, so a sentence of its own is, even if it begins with a name that is not.
  const direction = units.some((unit) => bidi.getBidiCharTypeName(unit) === "L") ? "ltr" : "rtl";
  const line = units.join(""), found = bidi.getEmbeddingLevels(line, direction);
  return bidi.getReorderedIndices(line, found).map((i) => {
    const isRightToLeft = found.levels[i] % 2 === 1;
    return { grapheme: isRightToLeft && bidi.getMirroredCharacter(graphemes[i]) || graphemes[i], isRightToLeft };
  });
}
