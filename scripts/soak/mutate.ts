/** Damages text as slips of the hand, bad merges and failing disks do. It knows no format. */
import { below, pick, type Random } from "../../src/sim/random.ts";

const TOKEN = /"[^"\n]*"|[\w.+-]+/g;

// deno-fmt-ignore
const ODD_VALUES = [
  "0", "1", "2", "-1", "-0", "0.5", "20", "1000", "86400000", "9007199254740993", "1e999", "nan", "null", "true", "false",
  '""', '"+"', '"a\\nb"', '"\\u001b[2J"', '"\\u2028"', '"🍐"', '"__proto__"', '"constructor"', "toString", "1979-05-27",
  "[]", "[[]]", "[null]", "{}", '{"toString":1}', "{toString=1}", "[{toString=1}]",
  `"${"x".repeat(100_000)}"`, "[".repeat(5000) + "]".repeat(5000),
];

function spliced(text: string, at: number, length: number, put: string): string {
  return text.slice(0, at) + put + text.slice(at + length);
}

/** Whole names and values are what get swapped, so that the result often still parses and reaches the checks. */
function withToken(random: Random, text: string, choose: (tokens: RegExpExecArray[]) => string): string {
  const sparesNames = below(random, 5) > 0;
  const isName = ({ index, 0: token }: RegExpExecArray): boolean =>
    /^ ?[:=]/.test(text.substr(index + token.length, 2));
  const tokens = [...text.matchAll(TOKEN)].filter((token) => !(sparesNames && isName(token)));
  if (tokens.length === 0) return text;
  const token = pick(random, tokens);
  return spliced(text, token.index, token[0].length, choose(tokens));
}

const MUTATIONS: readonly ((random: Random, text: string, at: number) => string)[] = [
  (random, text) => withToken(random, text, () => pick(random, ODD_VALUES)),
  (random, text) => withToken(random, text, () => String(below(random, 40))),
  (random, text) => withToken(random, text, (tokens) => pick(random, tokens)[0]),
  (random, text, at) =>
    spliced(text, at, below(random, 2), String.fromCharCode(below(random, pick(random, [128, 65536])))),
  (random, text, at) => spliced(text, at, 0, pick(random, '[]{}",.=#\\\n')),
  (random, text, at) => spliced(text, at, pick(random, [1, 5, 40, Infinity]), ""),
  (random, text, at) => spliced(text, at, 0, text.slice(at, at + below(random, 80)).repeat(pick(random, [1, 2, 2000]))),
];

/** Swapping tokens reaches deepest, so it is drawn most. */
const BY_WEIGHT = [0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 6].map((index) => MUTATIONS[index]);

export function mutated(random: Random, text: string): string {
  for (let left = pick(random, [1, 1, 1, 2, 5]); left > 0; left--) {
    text = pick(random, BY_WEIGHT)(random, text, below(random, text.length));
  }
  return text;
}
