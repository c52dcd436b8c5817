/** A game file's bytes as JSON. */
import { BadInput } from "./bad_input.ts";
import { decodeText } from "./decode.ts";
import { refusePastLimits } from "./limits.ts";
import { withPlainSpaces } from "./text.ts";

export function parseGameFile(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  if (text.trim() === "") throw new BadInput('is empty; a game file is JSON such as {"mode": "fruit"}');
  if (text.slice(0, 2).includes("\0")) throw new BadInput("is not text in UTF-8; save it as UTF-8");
  refusePastLimits(text);
  try {
    return JSON.parse(withPlainSpaces(text));
  } catch (error) {
    // The parser quotes the text round the fault, line breaks and all.
    throw new BadInput(`is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}
