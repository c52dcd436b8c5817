/**
 * Each statement is prepared once for its connection. One holds tens of kilobytes that V8 cannot see and is in no hurry
 * to collect, so preparing them afresh at every check-point piled up megabytes a minute.
 */
import type { DatabaseSync, StatementSync } from "node:sqlite";

const PREPARED = new WeakMap<DatabaseSync, Map<string, StatementSync>>();

/** Values must be bound, and never written into `sql`. */
export function prepared(db: DatabaseSync, sql: string): StatementSync {
  const statements = PREPARED.get(db) ?? new Map<string, StatementSync>();
  const statement = statements.get(sql) ?? db.prepare(sql);
  PREPARED.set(db, statements.set(sql, statement));
  return statement;
}
