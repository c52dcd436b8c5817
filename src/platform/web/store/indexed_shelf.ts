/** The shelf in IndexedDB. Each tab holds a copy, writes single keys, and tells the other tabs which. */
import { type IDBPDatabase, openDB } from "idb";
import type { Trouble } from "../../../app/history.ts";
import { leaveWrites, takeWrites } from "./last_writes.ts";
import { putIn, type Shelf, type Shelved } from "./shelf.ts";

const NAME = "windfall", TABLE = "shelf", FORMAT = 1;
const TROUBLES: Readonly<Record<string, Trouble>> = { QuotaExceededError: "full", VersionError: "newer" };

export interface IndexedShelf extends Shelf {
  /** The page is going, and has made its last change. */
  close(): void;
}

/** If the browser refuses, `cannotStore` is called, and the shelf lasts as long as the page. */
export async function openShelf(cannotStore: () => void): Promise<IndexedShelf> {
  const items = new Map<string, Shelved>(), unwritten = new Set<string>(), otherTabs = new BroadcastChannel(NAME);
  const underWay = new Set<readonly string[]>();
  let db: IDBPDatabase | undefined, trouble: Trouble | undefined;

  function fail(error?: Error): void {
    trouble = TROUBLES[error?.name ?? ""] ?? "other";
    cannotStore();
  }

  /** It commits at once, as a page that is closing has no later moment. */
  async function write(db: IDBPDatabase, keys: readonly string[]): Promise<void> {
    const transaction = db.transaction(TABLE, "readwrite"), { store } = transaction;
    const writes = keys.map((key) => items.has(key) ? store.put(items.get(key), key) : store.delete(key));
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    if (unwritten.size === 0) trouble = undefined;
    otherTabs.postMessage(keys);
  }

  function flush(): void {
    if (!db || unwritten.size === 0) return;
    const keys = [...unwritten];
    unwritten.clear();
    underWay.add(keys);
    write(db, keys).catch((error) => {
      for (const key of keys) unwritten.add(key);
      fail(error);
    }).finally(() => underWay.delete(keys));
  }

  function put(key: string, item?: Shelved): void {
    putIn(items, key, item);
    unwritten.add(key);
    flush();
  }

  function finishOtherPages(): void {
    for (const { key, item } of takeWrites()) put(key, item);
  }

  try {
    // A newer version in another tab must not be kept waiting.
    db = await openDB(NAME, FORMAT, { upgrade: (db) => db.createObjectStore(TABLE), blocking: () => db!.close() });
    otherTabs.onmessage = async ({ data: keys }: MessageEvent<string[]>) => {
      for (const key of keys) putIn(items, key, await db!.get(TABLE, key));
    };
    const { store } = db.transaction(TABLE), [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    keys.forEach((key, i) => items.set(String(key), values[i]));
    finishOtherPages();
    addEventListener("storage", finishOtherPages);
  } catch (error) {
    fail(error as Error);
  }
  return {
    items,
    put,
    trouble: () => trouble,
    retry: flush,
    close(): void {
      const inDoubt = new Set([...unwritten, ...[...underWay].flat()]);
      try {
        if (db) leaveWrites([...inDoubt].map((key) => ({ key, item: items.get(key) })));
      } catch (error) {
        fail(error as Error);
      }
    },
  };
}
