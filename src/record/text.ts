/** Text that a user wrote: counting it, and printing it safely. */

/** Line breaks, terminal codes, and marks that turn the direction of what follows. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** A user's path, name or file made safe to print. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

/** JSON that is safe to print, and reads back exactly. */
export function printableJson(value: unknown): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNPRINTABLE, (marks) => [...marks].map(escaped).join(""));
}

/** Made on first use, which takes milliseconds that the start should not pay. */
let segmenter: Intl.Segmenter | undefined;

/** Latin and Cyrillic letters and common punctuation, none of which joins its neighbour. */
const PLAIN = /^[ -~\u00a0-\u02ff\u0400-\u0482\u2010-\u2027]*$/;

/** Characters as people count them: a letter with its accents, a flag or a family of emoji is one. */
export function charactersOf(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** In UTF-16 units, twice the longest emoji. Accents can be piled on one letter without end. */
const LONGEST_CHARACTER = 32;

/** The first `most` characters. Quick however long the text is. */
export function clipped(text: string, most: number): string {
  return text.length <= most ? text : charactersOf(text.slice(0, most * LONGEST_CHARACTER)).slice(0, most).join("");
}

/** Text copied from a page or a chat has no-break spaces where the eye sees plain ones. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, " ");
}
