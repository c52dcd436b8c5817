// @ts-types="@types/pg"
import pg from "pg";
import { Away } from "../refused.ts";
import { migrate, SCHEMA_VERSION } from "./schema.ts";
import type { ServerDatabase, Sql, SqlValue } from "./sql.ts";

/** Any number that is ours: nodes that start together take turns to migrate. */
const MIGRATION_LOCK = 7447;
const USUAL_PATIENCE_MS = 3000;

function away(error: unknown): never {
  throw new Away("database", error);
}

function sqlOn(connection: pg.Pool | pg.PoolClient): Sql {
  return {
    rows: async <Row>(statement: string, ...values: SqlValue[]) =>
      (await connection.query(statement, values).catch(away)).rows as Row[],
    lock: (name) => connection.query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", [name]).catch(away),
  };
}

async function upgrade(sql: Sql): Promise<void> {
  await sql.rows("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK);
  await sql.rows("CREATE TABLE IF NOT EXISTS schema_version AS SELECT 0 AS version");
  const [{ version }] = await sql.rows<{ version: number }>("SELECT version FROM schema_version");
  await migrate(sql, version);
  await sql.rows("UPDATE schema_version SET version = $1", SCHEMA_VERSION);
}

export async function openPostgres(url: string, patienceMs = USUAL_PATIENCE_MS): Promise<ServerDatabase> {
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "windfall",
    connectionTimeoutMillis: USUAL_PATIENCE_MS,
    query_timeout: patienceMs,
    // Or a statement that waits for a lock keeps its connection there long after this end has given it up.
    statement_timeout: patienceMs,
    // A frozen node must not keep its locks.
    idle_in_transaction_session_timeout: patienceMs,
  });
  // A broken connection is dropped from the pool, and fails any query that it has. Unheard, it would end the process.
  pool.on("error", () => {}).on("connect", (connection) => connection.on("error", () => {}));

  async function transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const connection = await pool.connect().catch(away), sql = sqlOn(connection);
    let isCommitted = false;
    try {
      await sql.rows("BEGIN");
      const answer = await work(sql);
      await sql.rows("COMMIT");
      isCommitted = true;
      return answer;
    } finally {
      // Hanging up rolls back, and needs no answer from a server that may give none.
      connection.release(!isCommitted);
    }
  }

  try {
    await transaction(upgrade);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return { ...sqlOn(pool), transaction, close: () => pool.end() };
}
