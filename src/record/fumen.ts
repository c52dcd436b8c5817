/** Reads and writes fumen, the text in which players of modern stackers share positions. */
import { decoder, encoder, Field, type Page } from "tetris-fumen";
import type { Cell } from "../sim/geometry.ts";
import type { Rules } from "../sim/rules.ts";
import { createWell } from "../sim/well.ts";
import { BadInput, within } from "./bad_input.ts";
import { writeBoard } from "./board_text.ts";
import { bareFumen, damagedFumen, findFumens, type FoundFumen } from "./find_fumens.ts";
import { type Game, LIMITS } from "./game.ts";
import type { BoardSetup } from "./position.ts";
import { readGame } from "./read.ts";
import { oneLine } from "./text.ts";

const FIELD = { width: 10, height: 23 };
const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/;
/** A comment holds 4,095 characters, some of which the quiz's brackets take. */
const LONGEST_QUIZ = 4000;

export interface FumenPage {
  /** Endless Marathon without gravity, from this page on. */
  readonly game: Game;
  /** Less any quiz. */
  readonly comment: string;
  /** Where the page puts its piece. */
  readonly placed?: { readonly letter: string; readonly cells: readonly Cell[] };
}

export interface Fumen {
  readonly pageCount: number;
  /** Counting from 0. */
  page(index: number): FumenPage;
}

function boardOf({ field }: Page): string[] {
  const text = field.str({ reduced: true, garbage: false, separator: "\n" });
  return text.replaceAll("_", ".").replaceAll("X", "#").split("\n").filter((row) => row);
}

/** A piece that does not lock, and is there again on the next page, is one piece on its way. */
function piecesOn(pages: readonly Page[]): string[] {
  return pages.flatMap(({ operation, flags }, i) =>
    operation && (flags.lock || pages[i + 1]?.operation?.type !== operation.type) ? [operation.type] : []
  );
}

/** A quiz gives the order in which its pieces come, and the pages go on from where it runs out. */
function pageAt(pages: readonly Page[], index: number): FumenPage {
  const page = pages[index], { comment, operation } = page;
  const [quiz, hold = "", current = "", next = ""] = comment.replace(/\s/g, "").toUpperCase().match(QUIZ) ?? [];
  const queue = [...current + next, ...piecesOn(pages.slice(index)).slice((hold + current + next).length)];
  const player = { board: boardOf(page), queue, hold: hold || undefined };
  return {
    game: readGame({ mode: "marathon", options: { goal: 0 }, gravity: false, players: [player] }),
    comment: oneLine(quiz ? comment.replace(/^(#Q=[^;]*;?)+/i, "") : comment).trim(),
    placed: operation && { letter: operation.type, cells: page.mino().positions().map(({ x, y }) => [x, y, 0]) },
  };
}

function decode(found: FoundFumen): Fumen {
  const bare = bareFumen(found);
  try {
    const pages = decoder.decode(bare);
    // Damage can leave a cell with no colour, which shows only when it is looked at.
    for (const page of pages) if (page.refs.field === undefined) boardOf(page);
    return { pageCount: pages.length, page: (index) => pageAt(pages, index) };
  } catch {
    // The decoder's own messages say nothing that a player could act on.
    throw damagedFumen();
  }
}

/** The first fumen in `text`, which may be an address or a chat. */
export function readFumen(text: string): Fumen {
  return decode(findFumens(text, 1)[0]);
}

/** The first page of each fumen in `text`. */
export function readEachFumen(text: string): Game[] {
  const all = findFumens(text, LIMITS.games + 1);
  if (all.length > LIMITS.games) throw new BadInput(`holds more than the limit of ${LIMITS.games} fumens`);
  return all.map((found, i) => within(`fumen ${i + 1}`, () => decode(found).page(0).game));
}

function quizOf({ queue, hold }: BoardSetup): string {
  const [current = "", ...next] = queue.slice(0, LONGEST_QUIZ).map(({ shape }) => shape);
  return current || hold ? `#Q=[${hold?.shape ?? ""}](${current})${next.join("")}` : "";
}

function fieldOf({ size }: Rules, { board }: BoardSetup): Field {
  const well = createWell(size);
  well.cells.set(board);
  const rows = writeBoard(well), text = rows.join("");
  if (rows.length > FIELD.height) throw new BadInput(`is ${rows.length} rows high; a fumen holds ${FIELD.height}`);
  if (/[a-z]/.test(text)) throw new BadInput("has fruit, which a fumen cannot hold");
  return Field.create(text.replaceAll(".", "_").replace(/[#=]/g, "X"));
}

/** A page for each board, with its queue and hold as a quiz. */
export function writeFumen(rules: Rules, boards: readonly BoardSetup[]): string {
  const { width, depth } = rules.size;
  if (depth > 1) throw new BadInput("is in 3D; a fumen holds only a flat board");
  if (rules.fruits) throw new BadInput("has fruit, which a fumen cannot hold");
  if (width !== FIELD.width) throw new BadInput(`is ${width} cells wide; a fumen is ${FIELD.width}`);
  return encoder.encode(boards.map((one) => ({ field: fieldOf(rules, one), comment: quizOf(one) })));
}
