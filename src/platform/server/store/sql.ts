/** The little that differs between SQLite and PostgreSQL. Every statement is written once, for both. */

export type SqlValue = string | number;

export interface Sql {
  /** The statement's places are `$1`, `$2` and so on. Throws `Away` if it cannot be run. */
  rows<Row = Record<string, SqlValue>>(statement: string, ...values: SqlValue[]): Promise<Row[]>;
  /** Waits for any other transaction that has locked this name, and keeps it until this one ends. */
  lock(name: string): Promise<unknown>;
}

export interface ServerDatabase extends Sql {
  /** All of `work`'s statements hold, or none. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
