/** Reading and writing the history, whether its file is sound, damaged, newer, full or out of reach. */
import type { DatabaseSync } from "node:sqlite";
import { causeOf, PATIENCE_MS, setAside, statOf, type Warn, whileLocked } from "./files.ts";
import { formatOf, inTransaction, isDamage, openToWrite } from "./history_format.ts";
import { salvage } from "./salvage.ts";

export type Work<T = void> = (db: DatabaseSync) => T;

export interface Database {
  /** Sees every write, stored yet or not. Undefined if it could not be done. */
  read<T>(work: Work<T>): T | undefined;
  /**
   * `work` may run more than once, and replaces any for the same `what` that is still waiting.
   * `lasting` waits for the disk, so that even a power cut cannot undo it.
   */
  write(what: string, work: Work, lasting: boolean): void;
  close(): void;
}

const MEMORY = ":memory:";

/** Opens on first use, and tries again at each use until it can. */
export function openDatabase(path: string, warn: Warn, cannotStore: Warn): Database {
  /** Writes that failed, as on a full disk. They go with the next one, or on closing. */
  const waiting = new Map<string, Work>();
  let db: DatabaseSync | undefined, standIn: DatabaseSync | undefined, inode: number | null | undefined;

  /** Another copy of the game has set it aside, or a person has moved it. */
  const isGone = (): boolean => statOf(path)?.ino !== inode;

  function disconnect(): void {
    db?.close();
    db = undefined;
  }

  function connect(): DatabaseSync {
    try {
      return db = openToWrite(path);
    } finally {
      inode = statOf(path)?.ino;
    }
  }

  function startAfresh(): void {
    disconnect();
    if (isGone()) return;
    const aside = setAside(path, ["-wal", "-shm", "-journal"]);
    warn(`The history of games was damaged, and is kept as ${aside}`);
    salvage(aside, connect());
  }

  function onFile<T>(work: Work<T>, mayRecover = true): T {
    try {
      if (isGone()) disconnect();
      const answer = work(db ?? (path === MEMORY ? connect() : whileLocked(path, connect)));
      return mayRecover && isGone() ? onFile(work, false) : answer;
    } catch (error) {
      if (!mayRecover || !isDamage(error)) throw error;
      whileLocked(path, startAfresh);
      return onFile(work, false);
    }
  }

  /** With no file to write, play goes on with a copy in memory of whatever can be read. */
  function onStandIn<T>(work: Work<T>): T {
    if (!standIn) salvage(path, standIn = openToWrite(MEMORY));
    return work(standIn);
  }

  function dropStandIn(): void {
    standIn?.close();
    standIn = undefined;
  }

  /** The answer of the first way that does not fail. */
  function firstOf<T>(...ways: (() => T)[]): T | undefined {
    for (const way of ways) {
      try {
        return way();
      } catch (error) {
        cannotStore(`${path}: ${causeOf(error)}`);
      }
    }
  }

  function afterWaiting<T>(db: DatabaseSync, work: Work<T>): T {
    formatOf(db); // A newer version may have taken the file over since it was opened.
    waiting.forEach((write) => write(db));
    return work(db);
  }

  function flush(lasting: boolean, patient: boolean): void {
    firstOf(() => {
      onFile((db) => {
        db.exec(
          `PRAGMA synchronous = ${lasting ? "FULL" : "NORMAL"}; PRAGMA busy_timeout = ${patient ? PATIENCE_MS : 0}`,
        );
        inTransaction(db, () => afterWaiting(db, () => {}));
      });
      waiting.clear();
      dropStandIn();
    });
  }

  return {
    read<T>(work: Work<T>): T | undefined {
      const asIfStored: Work<T> = (db) => {
        if (waiting.size === 0) return work(db);
        db.exec("PRAGMA busy_timeout = 0");
        return inTransaction(db, () => afterWaiting(db, work), "ROLLBACK");
      };
      return firstOf(() => onFile(asIfStored), () => onStandIn(asIfStored));
    },
    write(what, work, lasting): void {
      // Play waits once for a file that another program holds, and not at every check-point.
      const behind = waiting.size > 0;
      waiting.delete(what); // Which puts it last.
      waiting.set(what, work);
      flush(lasting || behind, !behind);
    },
    close(): void {
      if (waiting.size > 0) flush(true, true);
      disconnect();
      dropStandIn();
    },
  };
}
