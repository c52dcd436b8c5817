/** Runs in a page: the shelf over an IndexedDB that fails in one way or another. */
import { openShelf } from "../../../src/platform/web/store/indexed_shelf.ts";
import type { Shelf, Shelved } from "../../../src/platform/web/store/shelf.ts";

const count = (value: number): Shelved => ({ kind: "achievement", name: "count", value });
const open = () => openShelf(() => {});

/** What the next page would find. Its read waits for every write that has begun. */
async function stored(key: string) {
  await new Promise((resolve) => setTimeout(resolve));
  const item = (await open()).items.get(key);
  return item?.kind === "achievement" ? item.value : null;
}

/** Until it is undone, each transaction that calls the method is aborted. */
function failing(method: "put" | "getAll"): () => void {
  const real = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (this: IDBObjectStore, ...args: unknown[]) {
    queueMicrotask(() => this.transaction.abort());
    this.transaction.commit = () => {};
    return Reflect.apply(real, this, args);
  };
  return () => Object.assign(IDBObjectStore.prototype, { [method]: real });
}

async function shelfWith(key: string, value: number): Promise<Shelf> {
  const shelf = await open();
  shelf.put(key, count(value));
  await stored(key);
  return shelf;
}

async function replacedOnFullDisk() {
  const shelf = await shelfWith("old", 1), mend = failing("put");
  shelf.put("new", count(2));
  shelf.put("old");
  return await stored("old").finally(mend);
}

async function writtenOverUnread() {
  await shelfWith("stars", 50);
  const mend = failing("getAll"), shelf = await open().finally(mend);
  shelf.put("stars", count(1));
  return await stored("stars");
}

async function waitingWhileAnotherTabWrites() {
  const shelf = await open(), mend = failing("put");
  shelf.put("best", count(9));
  await stored("best").finally(mend);
  await shelfWith("best", 3);
  await shelfWith("heard", 1);
  while (!shelf.items.has("heard")) await stored("heard");
  shelf.retry();
  return await stored("best");
}

async function afterLostConnection() {
  const shelf = await open(), { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (this: IDBDatabase, ...args: unknown[]) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return Reflect.apply(transaction, this, args);
  };
  shelf.put("later", count(4));
  await stored("later");
  shelf.retry();
  return await stored("later");
}

Object.assign(globalThis, {
  tryShelf: async () => ({
    replacedOnFullDisk: await replacedOnFullDisk(),
    writtenOverUnread: await writtenOverUnread(),
    waitingWhileAnotherTabWrites: await waitingWhileAnotherTabWrites(),
    afterLostConnection: await afterLostConnection(),
  }),
});
