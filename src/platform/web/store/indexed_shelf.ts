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
  let connection: Promise<IDBPDatabase> | undefined, trouble: Trouble | undefined;
  /** A page that could not read must not write: it would put its own first star in place of fifty. */
  let isRead = false;

  const inDoubt = (): Set<string> => new Set([...unwritten, ...[...underWay].flat()]);

  function connect(): Promise<IDBPDatabase> {
    return connection ??= openDB(NAME, FORMAT, {
      upgrade: (db) => db.createObjectStore(TABLE),
      blocking: disconnect, // A newer version in another tab must not be kept waiting.
      terminated: disconnect,
    });
  }

  function disconnect(): void {
    connection?.then((db) => db.close(), () => {});
    connection = undefined;
  }

  function fail(error?: Error): void {
    disconnect(); // It may be the connection that is lost, so the next try makes another.
    trouble = TROUBLES[error?.name ?? ""] ?? "other";
    cannotStore();
  }

  /** It commits at once, as a page that is closing has no later moment. */
  async function write(keys: readonly string[]): Promise<void> {
    const transaction = (await connect()).transaction(TABLE, "readwrite"), { store } = transaction;
    const writes = keys.map((key) => items.has(key) ? store.put(items.get(key), key) : store.delete(key));
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    if (unwritten.size === 0) trouble = undefined;
    otherTabs.postMessage(keys);
  }

  function flush(): void {
    if (!isRead || unwritten.size === 0) return;
    const keys = [...unwritten];
    unwritten.clear();
    underWay.add(keys);
    write(keys).catch((error) => {
      for (const key of keys) unwritten.add(key);
      fail(error);
    }).finally(() => underWay.delete(keys));
  }

  /** What is put together is written together, so a game is never forgotten unless its successor is stored. */
  function put(key: string, item?: Shelved): void {
    putIn(items, key, item);
    unwritten.add(key);
    queueMicrotask(flush);
  }

  async function readAll(): Promise<void> {
    const { store, done } = (await connect()).transaction(TABLE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    keys.forEach((key, i) => items.set(String(key), values[i]));
    isRead = true;
  }

  /** Takes up another tab's writes, but not over any that this one has yet to store. */
  async function readAgain(keys: readonly string[]): Promise<void> {
    const { store, done } = (await connect()).transaction(TABLE);
    const [values] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
    const own = inDoubt();
    keys.forEach((key, i) => own.has(key) || putIn(items, key, values[i]));
  }

  function finishOtherPages(): void {
    for (const { key, item } of takeWrites()) put(key, item);
  }

  try {
    otherTabs.onmessage = ({ data: keys }: MessageEvent<string[]>) => readAgain(keys).catch(disconnect);
    await readAll();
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
      try {
        if (isRead) leaveWrites([...inDoubt()].map((key) => ({ key, item: items.get(key) })));
      } catch (error) {
        fail(error as Error);
      }
    },
  };
}
