/** A game file's bytes as JSON. */
import { BadInput } from "./bad_input.ts";
import { decodeText } from "./decode.ts";
import { refusePastLimits } from "./limits.ts";
import { withPlainSpaces } from "./text.ts";

/** What the parser would call only an unexpected token. */
const WRONG_STARTS: readonly [RegExp, string][] = [
  [/^.?\0/s, "is not text in UTF-8; save it as UTF-8"],
  [/^\s*```/, "starts with a code fence; delete the lines of backticks"],
  [/^\s*(\/[/*]|#)/, "starts with a comment, which JSON does not allow; delete it"],
];

export function parseGameFile(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  if (text.trim() === "") throw new BadInput('is empty; a game file is JSON such as {"mode": "fruit"}');
  for (const [start, fault] of WRONG_STARTS) if (start.test(text.slice(0, 100))) throw new BadInput(fault);
  refusePastLimits(text);
  try {
    return JSON.parse(withPlainSpaces(text));
  } catch (error) {
    // The parser quotes the text round the fault, line breaks and all.
    throw new BadInput(`is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}
