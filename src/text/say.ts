/** Looking words up in a catalogue, which is written in Fluent: https://projectfluent.org/fluent/guide/ */
// The package's main file is CommonJS, which would have Deno load most of Node before the first picture.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle/esm/index.js";
import { formatCount } from "./notation.ts";

/** A message can choose a plural by any number, even one that is already written out as text. */
export type Values = Readonly<Record<string, string | number>>;

/** `key` is a message's name, or `name.attribute`. */
export type Say = (key: string, values?: Values, otherwise?: string) => string;

/** On a touch screen, a message whose name ends in "-touch" is said in place of its namesake. */
export function sayByTouch(say: Say): Say {
  return (key, values, otherwise) => say(`${key}-touch`, values, say(key, values, otherwise));
}

/** It is shown just as it was written, which also spares Fluent from starting `Intl.NumberFormat`. */
class WrittenNumber extends FluentNumber {
  constructor(readonly text: string, whole: string, fraction = "") {
    super(Number(`${whole}.${fraction}`), { minimumFractionDigits: fraction.length });
  }

  override toString(): string {
    return this.text;
  }
}

function variableOf(say: Say, value: string | number): FluentVariable {
  const text = typeof value === "number" ? formatCount(say, value) : value;
  if (!/^\d/.test(text)) return text;
  const plain = text.replaceAll(say("notation.thousands"), "").replace(say("notation.decimal"), ".");
  const [, whole, fraction] = plain.match(/^(\d+)(?:\.(\d{1,9}))?$/) ?? [];
  return whole ? new WrittenNumber(text, whole, fraction) : text;
}

const MESSAGE_START = /^(?=-?[a-z][\w-]* *=)/im;
const REFERENCE = /(?<=\{\s*)-?[a-z][\w-]*/gi;

/** Adds a message to `bundle` when asked, with those that it names. Parsing all at once would delay the first picture. */
function messageLoader(bundle: FluentBundle, catalogue: string): (name: string) => void {
  const sources = catalogue.split(MESSAGE_START).reverse(); // Of two with one name, Fluent keeps the first.
  const unread = new Map(sources.map((source) => [source.split(/[ =]/, 1)[0], source]));
  return function load(name): void {
    const source = unread.get(name);
    if (source === undefined) return;
    unread.delete(name);
    bundle.addResource(new FluentResource(source));
    source.match(REFERENCE)?.forEach(load);
  };
}

const sayKey: Say = (key, _values, otherwise = key) => otherwise;

/** A key that the catalogue lacks goes to `fallback`. In the end it is said as itself, unless there is an `otherwise`. */
export function createSay(language: string, catalogue: string, fallback: Say = sayKey): Say {
  // The font has no glyphs for the marks that would isolate each value.
  const bundle = new FluentBundle(language, { useIsolating: false }), load = messageLoader(bundle, catalogue);
  const say: Say = (key, values = {}, otherwise) => {
    const [name, attribute] = key.split(".");
    load(name);
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) return fallback(key, values, otherwise);
    if (typeof pattern === "string") return pattern;
    const variables = Object.entries(values).map(([name, value]) => [name, variableOf(say, value)]);
    return bundle.formatPattern(pattern, Object.fromEntries(variables), []);
  };
  return say;
}
