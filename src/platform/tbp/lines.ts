/** Lines from a stream that cannot be trusted to end them. */
import { BadInput } from "../../record/bad_input.ts";

const LONGEST_LINE = 2 ** 20;

/** Throws `BadInput` as soon as a line is too long. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of chunks) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > LONGEST_LINE) throw new BadInput(`a line is longer than ${LONGEST_LINE / 2 ** 20} MiB`);
  }
  if (rest) yield rest;
}
