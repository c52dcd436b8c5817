/**
 * Attacks that pass each other on the wire. The referee spends each attack on the offers that its board has not yet
 * taken, and that board spends each offer on the attacks that the referee had not yet seen. Both go oldest first, and
 * so both are left with the same rows.
 */

/** Takes `rows` from `others`, and answers how many are left. */
export function cancelAgainst(others: readonly { rows: number }[], rows: number): number {
  for (const other of others) {
    const spent = Math.min(rows, other.rows);
    other.rows -= spent;
    rows -= spent;
  }
  return rows;
}
