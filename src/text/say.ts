/** Looking words up in a catalogue, which is written in Fluent: https://projectfluent.org/fluent/guide/ */
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** A number is for choosing a plural. One that is only shown goes as text, as `Intl` is slow to start. */
export type Values = Readonly<Record<string, string | number>>;

/** `key` is a message's name, or `name.attribute`. */
export type Say = (key: string, values?: Values, otherwise?: string) => string;

/** On a touch screen, a message whose name ends in "-touch" is said in place of its namesake. */
export function sayByTouch(say: Say): Say {
  return (key, values, otherwise) => say(`${key}-touch`, values, say(key, values, otherwise));
}

/** A key that the catalogue lacks is said as itself, unless there is an `otherwise`. */
export function createSay(language: string, catalogue: string): Say {
  // The font has no glyphs for the marks that would isolate each value.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  return (key, values, otherwise = key) => {
    const [name, attribute] = key.split("."), message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    return pattern ? bundle.formatPattern(pattern, values, []) : otherwise;
  };
}
