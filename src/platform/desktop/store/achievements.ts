/** The history's named whole numbers. Each change is one statement, so two copies of the game lose none. */
import type { History } from "../../../app/history.ts";
import type { Database } from "./database.ts";
import { prepared } from "./prepared.ts";

const STARTING_WITH =
  "SELECT * FROM achievements WHERE name >= :prefix AND name < :prefix || char(0x10ffff) ORDER BY name";

export function keepAchievements(
  { read, write, trouble }: Database,
): Pick<History, "achievements" | "raise" | "add" | "claim"> {
  let changes = 0;

  /** Answers whether it changed anything. No change replaces another that is waiting: each counts. */
  function change(name: string, value: number, ifSet: string): boolean {
    let changed = false;
    write(`achievement ${changes++}`, (db) => {
      const sql = `INSERT INTO achievements VALUES (?, ?) ON CONFLICT DO ${ifSet}`;
      changed = prepared(db, sql).run(name, value).changes > 0;
    }, true);
    // A write that failed may never have run. A read runs all that is waiting.
    if (trouble()) read(() => {});
    return changed;
  }

  return {
    achievements(prefix): Map<string, number> {
      const rows = read((db) => prepared(db, STARTING_WITH).all({ prefix })) ?? [];
      return new Map(rows.map(({ name, value }) => [String(name), Number(value)]));
    },
    raise: (name, value) => void change(name, value, "UPDATE SET value = max(value, excluded.value)"),
    add: (name, amount) => void change(name, amount, "UPDATE SET value = value + excluded.value"),
    claim: (name, value) => change(name, value, "NOTHING"),
  };
}
