/** The keys that work in every game. They go by their letters, and give way to a game key in the same place. */
import { type Bindings, boundTo } from "./bindings.ts";
import type { Host, KeyCode } from "./host.ts";
import { keyOfLetter } from "./key_labels.ts";

const LETTERS = { pause: "P", restart: "R", quit: "Q" } as const;

export type Command = keyof typeof LETTERS;

export function commandKeys(host: Pick<Host, "keyCharacter">, seats: readonly Bindings[]): Map<KeyCode, Command> {
  const keys = Object.entries(LETTERS).map(([command, letter]) =>
    [keyOfLetter(host, letter), command as Command] as const
  );
  return new Map(keys.filter(([code]) => !boundTo(seats, code)));
}
