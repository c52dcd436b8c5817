/** All that a page has stored of its games, as plain values by key. Reading and writing never wait. */
import type { Entry, GameDetails, Trouble } from "../../../app/history.ts";

export interface ShelvedGame {
  readonly kind: "game";
  readonly entry: Entry;
  readonly details: GameDetails;
  /** The text of its game file. */
  readonly file: string;
}

export type Shelved =
  | ShelvedGame
  | { readonly kind: "solved"; readonly puzzle: string }
  | { readonly kind: "achievement"; readonly name: string; readonly value: number };

export interface Shelf {
  readonly items: ReadonlyMap<string, Shelved>;
  /** With no item, the key is forgotten. */
  put(key: string, item?: Shelved): void;
  trouble(): Trouble | undefined;
  retry(): void;
}

export function putIn(items: Map<string, Shelved>, key: string, item?: Shelved): void {
  if (item) items.set(key, item);
  else items.delete(key);
}
