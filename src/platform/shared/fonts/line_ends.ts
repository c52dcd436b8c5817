/** Where a line may end, by Unicode's rules, which also keep closing punctuation off the start of one. */
import { LineBreaker } from "linebreak";

const KOREAN_END = /\p{Script=Hangul}\S*$/u, KOREAN_START = /^\S*\p{Script=Hangul}/u;

/** Each piece has the spaces that follow it. */
export function unbrokenPieces(words: string): string[] {
  const pieces: string[] = [];
  for (const { substring } of new LineBreaker(words)) {
    const last = pieces.at(-1);
    // The rules allow a break between any two syllables, but Korean reads better by whole words.
    const isOneWord = last && /\S$/.test(last) && (KOREAN_END.test(last) || KOREAN_START.test(substring));
    // Nor is a number parted from what it counts, as in "3つ".
    if (isOneWord || /\d$/.test(last ?? "")) pieces[pieces.length - 1] += substring;
    else pieces.push(substring);
  }
  return pieces;
}
