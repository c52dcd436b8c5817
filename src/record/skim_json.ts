/** One quick pass over JSON that builds nothing, where parsing a large file takes seconds and gigabytes. */
import { BadInput } from "./bad_input.ts";

export type JsonPath = readonly (string | number)[];

export interface Skimmer {
  /** At each comma. `path` ends in the index of the entry that follows, in an object as in a list. */
  nextEntry(path: JsonPath, index: number): void;
  /** At the end of each field, with the text of its value. */
  field(path: JsonPath, source: string): void;
}

const [QUOTE, BACKSLASH, COLON, COMMA, LIST, LIST_END, OBJECT, OBJECT_END] = Array.from(
  '"\\:,[]{}',
  (mark) => mark.charCodeAt(0),
);

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

/** Refuses nesting past `deepest`, and leaves all that is malformed to the parser. */
export function skimJson(text: string, deepest: number, { nextEntry, field }: Skimmer): void {
  // For each open list or object: its latest index or name, where that value starts, and its commas so far.
  const path: (string | number)[] = [], starts: number[] = [], commas: number[] = [];
  for (let at = 0, nameFrom = 0, nameTo = 0; at < text.length; at++) {
    const mark = text.charCodeAt(at), top = path.length - 1;
    if (mark === QUOTE) {
      nameFrom = at + 1;
      at = nameTo = closingQuote(text, at);
    } else if (mark === LIST || mark === OBJECT) {
      if (path.push(0) > deepest) throw new BadInput(`is nested more than the limit of ${deepest} levels deep`);
      commas[top + 1] = 0;
    } else if (mark === COLON && top >= 0) {
      path[top] = text.slice(nameFrom, nameTo);
      starts[top] = at + 1;
    } else if ((mark === COMMA || mark === LIST_END || mark === OBJECT_END) && top >= 0) {
      if (typeof path[top] === "string") field(path, text.slice(starts[top], at));
      if (mark === COMMA) nextEntry(path, path[top] = ++commas[top]);
      else path.pop();
    }
  }
}
