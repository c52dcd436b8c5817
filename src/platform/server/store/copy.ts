/** Copies one database into another. */
import { LASTING_TABLES } from "./schema.ts";
import type { ServerDatabase, Sql, SqlValue } from "./sql.ts";

/** A round's file may be megabytes long. */
const ROWS_AT_ONCE = { rounds: 20, other: 1000 };

function places(count: number, before = 0): string {
  return `(${Array.from({ length: count }, (_, i) => `$${before + i + 1}`).join(", ")})`;
}

async function copyTable(from: Sql, to: Sql, table: string, key: readonly string[]): Promise<number> {
  const limit = table === "rounds" ? ROWS_AT_ONCE.rounds : ROWS_AT_ONCE.other;
  let last: SqlValue[] = [], added = 0;
  while (true) {
    const after = last.length > 0 ? `WHERE (${key}) > ${places(key.length)}` : "";
    const rows = await from.rows(`SELECT * FROM ${table} ${after} ORDER BY ${key} LIMIT ${limit}`, ...last);
    if (rows.length === 0) return added;
    const width = Object.keys(rows[0]).length, values = rows.map((_, i) => places(width, i * width));
    const statement = `INSERT INTO ${table} VALUES ${values} ON CONFLICT DO NOTHING RETURNING 1`;
    added += (await to.rows(statement, ...rows.flatMap(Object.values))).length;
    last = key.map((column) => rows.at(-1)![column]);
  }
}

/** All or nothing. A row that `to` has already stays as it is. Answers with how many rows each table gained. */
export function copyDatabase(from: Sql, to: ServerDatabase): Promise<Record<string, number>> {
  return to.transaction(async (sql) => {
    const added: Record<string, number> = {};
    for (const [table, key] of Object.entries(LASTING_TABLES)) added[table] = await copyTable(from, sql, table, key);
    return added;
  });
}
