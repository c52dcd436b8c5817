/** Finding and changing single lines of a TOML file, which leaves a person's own comments and order alone. */

function bare(name: string): string {
  return name.replace(/["'\s]/g, "");
}

/** The index of the line that sets `path`, such as "sound.music", or that opens it; -1 if there is none. */
export function lineOf(lines: readonly string[], path: string): number {
  let table = "";
  return lines.findIndex((line) => {
    const header = line.match(/^\s*\[([^\]=,]+)\]/)?.[1];
    if (header) return (table = bare(header)) === path;
    const key = line.match(/^([^#=]+)=/)?.[1];
    return key !== undefined && (table ? `${table}.` : "") + bare(key) === path;
  });
}

/** Sets `key` in `table`, adding the line or the table if it is missing. */
export function withLine(lines: readonly string[], table: string, key: string, assignment: string): string[] {
  const at = lineOf(lines, `${table}.${key}`), header = lineOf(lines, table);
  if (at >= 0) return lines.with(at, assignment + (lines[at].match(/\s+#[^"']*$/)?.[0] ?? ""));
  return header >= 0 ? lines.toSpliced(header + 1, 0, assignment) : [...lines, `[${table}]`, assignment, ""];
}
