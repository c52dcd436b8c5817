/** Reading and writing the history, whether its file is sound, damaged, newer, full or out of reach. */
import type { DatabaseSync } from "node:sqlite";
import type { Trouble } from "../../../app/history.ts";
import type { Warn } from "../../shared/warnings.ts";
import { type CannotStore, PATIENCE_MS, setAside, statOf, whileLocked } from "./files.ts";
import { inTransaction, logSize, MEMORY, openToWrite } from "./history_file.ts";
import { formatOf } from "./history_format.ts";
import { salvage } from "./salvage.ts";
import { isDamage, troubleOf, withSystemReason } from "./trouble.ts";

export type Work<T> = (db: DatabaseSync) => T;

/** May run many times and be rolled back. Any function that it answers is called once it is stored for good. */
export type Write = Work<(() => void) | void>;

export interface Database {
  /** Sees every write, stored yet or not. Undefined if it could not be done. */
  read<T>(work: Work<T>): T | undefined;
  /**
   * Replaces any write for the same `what` that is still waiting.
   * `lasting` waits for the disk, so that even a power cut cannot undo it.
   */
  write(what: string, work: Write, lasting: boolean): void;
  /** Why writes are waiting, if any are. */
  trouble(): Trouble | undefined;
  retry(): void;
  close(): void;
}

/** Opens on first use, and tries again at each write until it can. */
export function openDatabase(path: string, warn: Warn, cannotStore: CannotStore): Database {
  /** Writes that failed, as on a full disk. They go with the next one, or on closing. */
  const waiting = new Map<string, Write>();
  let db: DatabaseSync | undefined, standIn: DatabaseSync | undefined, inode: number | null | undefined;
  let trouble: Trouble | undefined;

  /** Another copy of the game has set it aside, or a person has moved it. */
  const isGone = (): boolean => statOf(path)?.ino !== inode;

  function disconnect(): void {
    db?.close();
    db = undefined;
  }

  function connect(patienceMs: number): DatabaseSync {
    try {
      return db = openToWrite(path, patienceMs);
    } finally {
      inode = statOf(path)?.ino;
    }
  }

  function startAfresh(): void {
    disconnect();
    if (isGone()) return;
    const aside = setAside(path, ["-wal", "-shm", "-journal"]);
    warn("stored-history-damaged", { aside });
    salvage(aside, connect(PATIENCE_MS));
  }

  function onFile<T>(work: Work<T>, patienceMs: number, mayRecover = true): T {
    try {
      if (isGone()) disconnect();
      const open = db ?? (path === MEMORY ? connect(0) : whileLocked(path, () => connect(patienceMs), patienceMs));
      open.exec(`PRAGMA busy_timeout = ${patienceMs}`);
      const answer = work(open);
      return mayRecover && isGone() ? onFile(work, patienceMs, false) : answer;
    } catch (error) {
      if (!mayRecover || !isDamage(error)) throw error;
      whileLocked(path, startAfresh, patienceMs);
      return onFile(work, patienceMs, false);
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

  function report(error: unknown): Trouble {
    const reason = withSystemReason(error, `${path}.probe`, logSize(path));
    cannotStore(path, reason);
    return troubleOf(reason);
  }

  function runWaiting(db: DatabaseSync): ReturnType<Write>[] {
    formatOf(db); // A newer version may have taken the file over since it was opened.
    return [...waiting.values()].map((write) => write(db));
  }

  function flush(lasting: boolean, patienceMs: number): void {
    try {
      const whenStored = onFile((db) => {
        db.exec(`PRAGMA synchronous = ${lasting ? "FULL" : "NORMAL"}`);
        return inTransaction(db, () => runWaiting(db));
      }, patienceMs);
      for (const call of whenStored) call?.();
      waiting.clear();
      dropStandIn();
      trouble = undefined;
    } catch (error) {
      trouble = report(error);
    }
  }

  return {
    read<T>(work: Work<T>): T | undefined {
      const behind = waiting.size > 0;
      const asIfStored: Work<T> = (db) => inTransaction(db, () => (runWaiting(db), work(db)), "ROLLBACK");
      const reading = behind ? asIfStored : work;
      // Once the file has failed only a write tries it again, as each try may mean migrating every game.
      const ways = [...standIn ? [] : [() => onFile(reading, behind ? 0 : PATIENCE_MS)], () => onStandIn(reading)];
      for (const way of ways) {
        try {
          return way();
        } catch (error) {
          report(error);
        }
      }
    },
    write(what, work, lasting): void {
      // Play waits once for a file that another program holds, and not at every check-point.
      const behind = waiting.size > 0;
      waiting.delete(what); // Which puts it last.
      waiting.set(what, work);
      flush(lasting || behind, behind ? 0 : PATIENCE_MS);
    },
    trouble: () => trouble,
    retry(): void {
      if (waiting.size > 0) flush(true, 0);
    },
    close(): void {
      if (waiting.size > 0) flush(true, PATIENCE_MS);
      disconnect();
      dropStandIn();
    },
  };
}
