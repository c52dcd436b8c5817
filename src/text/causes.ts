/**
 * Causes in the player's language. They arise as English text, as scripts read them and servers and the system send
 * them, so each is found in the English catalogue by its words. One that is not there is shown as it came.
 */
import catalogue from "./en/causes.ftl" with { type: "text" };
import type { Say, Values } from "./say.ts";

/** The variables that hold a cause, or a part of one that has words of its own. */
const CAUSE_VARIABLES = ["cause", "problem", "fault", "wanted", "given"];
/** As in "players[0].queue: ...". It names fields, which are the same in every language. */
const PLACE = /^(?<place>[^\s":]+): (?<fault>.+)$/s;

/** Any text, but never half of a quotation: that holds a user's own words, which stay as they are. */
const WORDS = /(?:[^"]|"(?:[^"\\]|\\.)*")+?/.source;
/** No cause of the game's own is longer. */
const LONGEST = 2000;

let shapes: (readonly [key: string, shape: RegExp])[] | undefined;

function shapeOf(message: string): RegExp {
  const parts = message.split(/\{ \$(\w+) \}/);
  const isLast = (i: number): boolean => parts.slice(i + 1).join("") === "";
  const source = parts.map((part, i) =>
    i % 2 ? `(?<${part}>${isLast(i) ? ".+" : WORDS})` : part.replace(/[^\w ]/g, "\\$&")
  ).join("");
  return new RegExp(`^${source}$`, "is");
}

function messageFor(cause: string): { key: string; values: Values } | undefined {
  if (cause.length > LONGEST) return;
  shapes ??= Array.from(catalogue.matchAll(/^(cause-\S+) = (.+)/gm), ([, key, message]) => [key, shapeOf(message)]);
  const placed = cause.match(PLACE);
  if (placed) return { key: "at-place", values: placed.groups! };
  for (const [key, shape] of shapes) {
    const found = cause.match(shape);
    if (found) return { key, values: found.groups ?? {} };
  }
}

/** Says what `say` does, with any cause among the values translated too. */
export function sayingCauses(say: Say): Say {
  function translated(name: string, value: Values[string]): Values[string] {
    const message = CAUSE_VARIABLES.includes(name) && messageFor(String(value));
    return message ? sayAll(message.key, message.values) : value;
  }
  const sayAll: Say = (key, values, otherwise) => {
    const all = values && Object.entries(values).map(([name, value]) => [name, translated(name, value)]);
    return say(key, all && Object.fromEntries(all), otherwise);
  };
  return sayAll;
}
