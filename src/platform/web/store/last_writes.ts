/** IndexedDB may drop what a closing page writes. Local storage does not, so it carries that over to another page. */
import type { Shelved } from "./shelf.ts";

/** With no item, the key is to be forgotten. */
interface Write {
  readonly key: string;
  readonly item?: Shelved;
}

const PREFIX = "windfall-last-writes ";

export function leaveWrites(writes: readonly Write[]): void {
  if (writes.length > 0) localStorage.setItem(PREFIX + crypto.randomUUID(), JSON.stringify(writes));
}

export function takeWrites(): Write[] {
  return Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX)).flatMap(([name, text]) => {
    localStorage.removeItem(name);
    return JSON.parse(text);
  });
}
