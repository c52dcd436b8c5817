import { DatabaseSync } from "node:sqlite";
import { prepared } from "../../desktop/store/prepared.ts";
import { Away } from "../refused.ts";
import { createTurns } from "../turns.ts";
import { migrate, SCHEMA_VERSION } from "./schema.ts";
import type { ServerDatabase, Sql, SqlValue } from "./sql.ts";

export const IN_MEMORY = ":memory:";

/** `patienceMs` is how long to wait for another process's lock. All else in this one waits meanwhile. */
export async function openSqlite(path: string, patienceMs = 0): Promise<ServerDatabase> {
  const db = new DatabaseSync(path);
  // There is one connection, so no statement may fall inside another's transaction.
  const inTurn = createTurns();

  const sql: Sql = {
    rows<Row>(statement: string, ...values: SqlValue[]): Promise<Row[]> {
      try {
        return Promise.resolve(prepared(db, statement.replaceAll("$", "?")).all(...values) as Row[]);
      } catch (error) {
        return Promise.reject(new Away("database", error));
      }
    },
    // Only one transaction writes at a time.
    lock: () => Promise.resolve(),
  };

  async function transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    try {
      await sql.rows("BEGIN IMMEDIATE");
      const answer = await work(sql);
      await sql.rows("COMMIT");
      return answer;
    } finally {
      if (db.isTransaction) db.exec("ROLLBACK");
    }
  }

  const version = (): number => Number(db.prepare("PRAGMA user_version").get()!.user_version);
  try {
    db.exec(`PRAGMA busy_timeout = ${patienceMs}`);
    if (version() !== SCHEMA_VERSION) {
      await transaction(async () => {
        await migrate(sql, version());
        db.exec(`PRAGMA user_version = ${SCHEMA_VERSION}`);
      });
    }
    // With a write-ahead log, a commit survives the server being killed without every room waiting for the disk.
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
  } catch (error) {
    db.close();
    throw error;
  }
  return {
    rows: (statement, ...values) => inTurn(() => sql.rows(statement, ...values)),
    lock: sql.lock,
    transaction: (work) => inTurn(() => transaction(work)),
    close: () => inTurn(() => Promise.resolve(db.close())),
  };
}
