/** Cuts a file into the shortest runs of lines that parse as TOML, so that a broken line spoils no other. */
import { parse } from "smol-toml";
import { withPlainSpaces } from "../../../record/text.ts";
import { isTable, type Path, type Table } from "./tables.ts";

/** A header, an assignment, a comment or a blank line. */
export interface Statement {
  readonly line: number;
  /** As it was typed, with its line ends. */
  readonly text: string;
  readonly isHeader: boolean;
  /** The table that it opens or stands in. */
  readonly table: Path;
  /** What it parses to alone. Absent if it is broken. */
  readonly data?: Table;
}

export const LINE_END = /\r\n?|\n/g;
const AFTER_LINE_END = /(?<=\n|\r(?!\n))/;
/** The most lines that one list may be spread over. */
const LONGEST_STATEMENT = 40;

export function parsed(text: string): Table | undefined {
  try {
    return parse(text.replace(LINE_END, "\n"));
  } catch {
    return undefined;
  }
}

/** A header that lacks a bracket still opens its table, or the lines below it would land in the one above. */
function tableOpenedBy(line: string): Path | undefined {
  const name = line.match(/^\s*(?:\[+([^\][#=\r\n]+)|([\w.]+)\s*\])/)?.slice(1).join("");
  return name?.split(".", 4).map((part) => part.replace(/["']/g, "").trim());
}

function statementAt(lines: readonly string[], from: number, table: Path): Statement & { to: number } {
  const opened = tableOpenedBy(withPlainSpaces(lines[from]));
  const place = { line: from + 1, isHeader: opened !== undefined, table: opened ?? table };
  for (let to = from + 1; to <= Math.min(lines.length, from + LONGEST_STATEMENT); to++) {
    const text = lines.slice(from, to).join(""), data = parsed(withPlainSpaces(text));
    if (isTable(data)) return { ...place, text, data, to };
  }
  return { ...place, text: lines[from], to: from + 1 };
}

export function* statementsOf(text: string): Generator<Statement> {
  const lines = text.split(AFTER_LINE_END);
  for (let from = 0, table: Path = []; from < lines.length;) {
    const statement = statementAt(lines, from, table);
    yield statement;
    ({ to: from, table } = statement);
  }
}
