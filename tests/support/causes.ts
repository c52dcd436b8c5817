import assert from "node:assert/strict";
import { sayingCauses } from "../../src/text/causes.ts";

/** Drops all that the catalogue has words for. */
const unknownParts = sayingCauses((_key, { cause, fault, wanted, given } = {}) =>
  [cause, fault, wanted, given].join(";")
);
/** A user's own text, the form of a list, and the literals of JSON and TOML. */
const SAME_IN_ANY_LANGUAGE = /"(\\.|[^"\\])*"|\[.*?\]|\b(true|false|null|NaN|Infinity)\b/g;

/** Answers with `cause`, which the window must be able to say in any language. */
export function translatable(cause: string): string {
  const left = unknownParts("", { cause }).replace(SAME_IN_ANY_LANGUAGE, "");
  assert.doesNotMatch(left, /[a-z]{2}/i, `src/text/en/causes.ftl lacks all or part of: ${cause}`);
  return cause;
}
