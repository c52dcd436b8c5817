import { putIn, type Shelf, type Shelved } from "../../src/platform/web/store/shelf.ts";

export function memoryShelf(items = new Map<string, Shelved>()): Shelf {
  return { items, put: (key, item) => putIn(items, key, item), trouble: () => undefined, retry() {} };
}
